package dev.lamplighter.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One package's sentences: {@code messages.properties} and translations such as {@code messages_ko.properties}, in
 * UTF-8. A file is read when a sentence is first shown.
 *
 * <p>In a sentence, <code>{0}</code> is the first value (which may be a message or a list), <code>{0,}</code> is a
 * number with its digits grouped, and <code>{0:lamp|lamps}</code> is a word that agrees with a number.
 */
public final class Catalog {
    private final Function<String, @Nullable InputStream> resources;
    private final Map<String, Properties> byFile = new ConcurrentHashMap<>();

    /**
     * Creates a catalog.
     *
     * @param resources opens a file by name, or gives null; a lambda, as only a module's own code may open its files
     */
    public Catalog(Function<String, @Nullable InputStream> resources) {
        this.resources = resources;
    }

    /** Returns the sentence with this key, to be filled with these values. */
    public Message message(String key, Object... values) {
        return new Message(key, List.of(values), locale -> template(key, locale));
    }

    private String template(String key, Locale locale) {
        String translated = file("messages_" + locale.getLanguage()).getProperty(key);
        return translated != null
                ? translated
                : Objects.requireNonNull(file("messages").getProperty(key), key);
    }

    private Properties file(String name) {
        return byFile.computeIfAbsent(name, this::load);
    }

    private Properties load(String name) {
        Properties sentences = new Properties();
        try (InputStream in = resources.apply(name + ".properties")) {
            if (in != null) {
                sentences.load(new InputStreamReader(in, UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return sentences;
    }
}
