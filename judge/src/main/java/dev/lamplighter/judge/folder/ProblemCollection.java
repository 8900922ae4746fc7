package dev.lamplighter.judge.folder;

import dev.lamplighter.input.InputException;
import dev.lamplighter.input.scan.Nearest;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A checkout of testcase-ac, or any folder of problem folders.
 *
 * @param root its top folder
 */
public record ProblemCollection(Path root) {
    private static final int DEEPEST = 7;
    private static final int MOST_LISTED = 5;

    /**
     * Returns the folder of the problem with this number, path or title, or throws an input error.
     *
     * @param builtIn the names of problems that need no folder, which the error may suggest too
     */
    public Path find(String name, Collection<String> builtIn) {
        if (!Files.isDirectory(root)) {
            throw new InputException(root.toString(), Messages.message("collection.missing"));
        }
        if (name.matches("[\\w-]+(/[\\w-]+)*")) {
            for (String under : List.of("testcase/boj", "testcase", "boj", "")) {
                if (isProblem(root.resolve(under).resolve(name))) {
                    return root.resolve(under).resolve(name);
                }
            }
        }
        // A missing number is common, and is no reason to read every title.
        boolean number = name.matches("\\d{4,5}") && Files.isDirectory(root.resolve("testcase"));
        return byTitle(name, number ? List.of() : problems(), builtIn);
    }

    /** Returns the title that a name is probably a slip for. A number that is near another is no slip for it. */
    public static Optional<String> nearest(String name, Collection<String> titles) {
        Map<String, String> byPlain = new TreeMap<>();
        titles.forEach(title -> byPlain.put(plain(title), title));
        return name.matches("\\d+")
                ? Optional.empty()
                : Nearest.to(plain(name), byPlain.keySet()).map(byPlain::get);
    }

    private Path byTitle(String name, List<Path> problems, Collection<String> builtIn) {
        Map<String, List<Path>> titled =
                problems.parallelStream().collect(Collectors.groupingBy(ProblemCollection::title));
        titled.remove("");
        List<Path> found = titled.getOrDefault(plain(name), List.of());
        if (found.size() == 1) {
            return found.get(0);
        }
        if (found.size() > 1) {
            throw new InputException(
                    name, Messages.message("collection.several", found.size(), listed(found.stream())));
        }
        List<String> titles =
                Stream.concat(titled.keySet().stream(), builtIn.stream()).toList();
        String near = nearest(name, titles).orElse(plain(name));
        String like = builtIn.contains(near)
                ? near
                : listed(titled.entrySet().stream()
                        .filter(title -> title.getKey().contains(near))
                        .flatMap(title -> title.getValue().stream()));
        throw new InputException(
                name, Messages.message(like.isEmpty() ? "collection.none" : "collection.near", root, like));
    }

    private String listed(Stream<Path> problems) {
        return problems.map(problem ->
                        root.relativize(problem).toString().replace('\\', '/').replaceFirst("^(testcase/)?(boj/)?", "")
                                + " (" + ProblemMetadata.in(problem).title() + ")")
                .sorted(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
                .limit(MOST_LISTED)
                .collect(Collectors.joining(", "));
    }

    /** One damaged problem must not hide the others. */
    private static String title(Path problem) {
        try {
            return plain(ProblemMetadata.in(problem).title());
        } catch (InputException damaged) {
            return "";
        }
    }

    /** Korean syllables are taken apart, so that one wrong key is one edit, and a short title is not near every other. */
    private static String plain(String title) {
        return Normalizer.normalize(title, Normalizer.Form.NFKD)
                .replaceAll("\\s", "")
                .toLowerCase(Locale.ROOT);
    }

    /** Returns every problem's folder, in the order of their paths. */
    public List<Path> problems() {
        Path top = Files.isDirectory(root.resolve("testcase")) ? root.resolve("testcase") : root;
        return below(top, DEEPEST).toList();
    }

    private static Stream<Path> below(Path folder, int depth) {
        if (isProblem(folder)) {
            return Stream.of(folder);
        }
        return depth == 0
                ? Stream.empty()
                : ProblemFiles.list(folder).stream()
                        .filter(entry -> Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS))
                        .flatMap(entry -> below(entry, depth - 1));
    }

    public static boolean isProblem(Path folder) {
        return Files.exists(folder.resolve(ProblemMetadata.FILE))
                || (Files.isDirectory(folder)
                        && !ProblemFiles.in(folder).rights().isEmpty());
    }
}
