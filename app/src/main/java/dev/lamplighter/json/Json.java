package dev.lamplighter.json;

import dev.lamplighter.report.Edit;
import dev.lamplighter.report.Explanation;
import dev.lamplighter.report.Finding;
import dev.lamplighter.report.Place;
import dev.lamplighter.text.Message;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/**
 * A JSON object, built field by field. Scripts rely on the fields, so each is named in code and none comes from
 * reflection. A value is null, a boolean, a number, a string, an enum (in lower case), a message, a place, a finding,
 * an edit, a link, another {@code Json}, or a list, map or {@code int[]} of those.
 */
public final class Json {
    private static final JsonFactory FACTORY = new JsonFactory();

    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

    private Json() {}

    public static Json object() {
        return new Json();
    }

    public Json with(String name, @Nullable Object value) {
        fields.put(name, value);
        return this;
    }

    public Json withAll(Json other) {
        fields.putAll(other.fields);
        return this;
    }

    /** Returns the object on one line, with its messages in the given language. */
    public String line(Locale locale) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = FACTORY.createGenerator(ObjectWriteContext.empty(), text)) {
            write(out, this, locale);
        }
        return text.toString();
    }

    private static void write(JsonGenerator out, @Nullable Object given, Locale locale) {
        Object value = given == null ? null : plain(given, locale);
        if (value == null) {
            out.writeNull();
        } else if (value instanceof Json object) {
            write(out, object.fields, locale);
        } else if (value instanceof Map<?, ?> map) {
            out.writeStartObject();
            map.forEach((name, field) -> write(out.writeName(name.toString()), field, locale));
            out.writeEndObject();
        } else if (value instanceof Iterable<?> items) {
            out.writeStartArray();
            items.forEach(item -> write(out, item, locale));
            out.writeEndArray();
        } else if (value instanceof int[] numbers) {
            out.writeArray(numbers, 0, numbers.length);
        } else if (value instanceof Boolean truth) {
            out.writeBoolean(truth);
        } else if (value instanceof Number number) {
            out.writeNumber(number.toString());
        } else {
            out.writeString((String) value);
        }
    }

    /** Spells out Lamplighter's own values. */
    private static Object plain(Object value, Locale locale) {
        if (value instanceof Message message) {
            return message.text(locale);
        } else if (value instanceof Enum<?> constant) {
            return constant.name().toLowerCase(Locale.ROOT);
        } else if (value instanceof Place place) {
            return place.coordinates();
        } else if (value instanceof Finding finding) {
            return object().with("rule", finding.rule())
                    .with("severity", finding.severity())
                    .with("at", finding.at())
                    .with("message", finding.message());
        } else if (value instanceof Edit edit) {
            return object().with("at", edit.at())
                    .with("from", edit.from())
                    .with("to", edit.to())
                    .with("message", edit.message());
        } else if (value instanceof Explanation.Link link) {
            return object().with("at", link.at())
                    .with("part", link.part())
                    .with("strength", link.strength())
                    .with("message", link.message());
        }
        return value;
    }
}
