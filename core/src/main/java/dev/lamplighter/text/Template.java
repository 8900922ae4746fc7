package dev.lamplighter.text;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Fills the slots of a sentence. {@code MessageFormat} would swallow apostrophes and put a comma into row 1000, so
 * the syntax is the smaller one that {@link Catalog} describes.
 */
final class Template {
    private static final Pattern SLOT = Pattern.compile("\\{(\\d+)(?:(,)|:([^|}]*)\\|([^}]*))?}");

    private Template() {}

    static String fill(String template, List<Object> values, Locale locale) {
        return SLOT.matcher(template).replaceAll(slot -> Matcher.quoteReplacement(fill(slot, values, locale)));
    }

    private static String fill(MatchResult slot, List<Object> values, Locale locale) {
        Object value = values.get(Integer.parseInt(slot.group(1)));
        if (slot.group(2) != null) {
            return String.format(Locale.ROOT, "%,d", ((Number) value).longValue());
        }
        if (slot.group(3) != null) {
            long count = value instanceof Collection<?> items ? items.size() : ((Number) value).longValue();
            return slot.group(count == 1 ? 3 : 4);
        }
        return show(value, locale);
    }

    private static String show(Object value, Locale locale) {
        if (value instanceof Collection<?> items) {
            return items.stream().map(item -> show(item, locale)).collect(Collectors.joining(", "));
        }
        return value instanceof Message message ? message.text(locale) : value.toString();
    }
}
