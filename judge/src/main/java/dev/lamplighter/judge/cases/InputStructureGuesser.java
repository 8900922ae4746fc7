package dev.lamplighter.judge.cases;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the lists in an input that no validator describes. A list is a line with as many words as an earlier number
 * says, or so many lines. Each other word is a site of its own.
 */
final class InputStructureGuesser {
    private static final Pattern WORD = Pattern.compile("(\\S+)(\\s*)");
    private static final Pattern INTEGER = Pattern.compile("0|-?[1-9]\\d{0,17}");

    /** A list of lines this narrow has a site for each column; a wider one is a grid. */
    private static final int MOST_COLUMNS = 4;

    private static final int SITES_PER_BLOCK = 100;
    private static final int MOST_BLOCKS_PER_TEST = 5;
    private static final int COUNTS_REMEMBERED = 8;

    private final List<List<MatchResult>> lines = new ArrayList<>();

    /** For each line, how many in a row from there on have as many words. */
    private final int[] linesAlike;

    /** Lines that are read by one statement or one loop. */
    private record Block(int lines, boolean isList) {}

    InputStructureGuesser(String input) {
        List<MatchResult> line = new ArrayList<>();
        for (MatchResult word : WORD.matcher(input).results().toList()) {
            line.add(word);
            if (word.group(2).contains("\n") || word.end() == input.length()) {
                lines.add(line);
                line = new ArrayList<>();
            }
        }
        linesAlike = new int[lines.size()];
        for (int at = lines.size() - 1; at >= 0; at--) {
            boolean goesOn = at + 1 < lines.size()
                    && lines.get(at + 1).size() == lines.get(at).size();
            linesAlike[at] = goesOn ? linesAlike[at + 1] + 1 : 1;
        }
    }

    List<InputToken> tokens() {
        List<Block> blocks = blocks(0, Integer.MAX_VALUE);
        int period = Integer.MAX_VALUE;
        for (int each = MOST_BLOCKS_PER_TEST; each > 1; each--) {
            Optional<List<Block>> tests = asTests(each);
            blocks = tests.orElse(blocks);
            period = tests.isPresent() ? each : period;
        }
        List<InputToken> tokens = new ArrayList<>();
        Iterator<List<MatchResult>> next = lines.iterator();
        for (int index = 0; index < blocks.size(); index++) {
            Block block = blocks.get(index);
            int site = SITES_PER_BLOCK * (index == 0 ? 0 : 1 + (index - 1) % period);
            for (int i = 0; i < block.lines(); i++) {
                List<MatchResult> line = next.next();
                boolean oneSite = line.size() > MOST_COLUMNS || (block.isList() && block.lines() == 1);
                for (int column = 0; column < line.size(); column++) {
                    MatchResult word = line.get(column);
                    tokens.add(new InputToken(
                            site + (oneSite ? 0 : column), word.group(1), word.group(2), Optional.empty()));
                }
            }
        }
        return withRanges(new TokenizedInput(tokens, false));
    }

    /** Reads the input as a number of tests, each of so many blocks with a list among them. */
    private Optional<List<Block>> asTests(int each) {
        long tests = lines.isEmpty() || lines.get(0).size() > 1
                ? 0
                : numbers(0).findFirst().orElse(0L);
        List<Block> all = new ArrayList<>(List.of(new Block(1, false)));
        int at = 1;
        for (long test = 0; test < tests; test++) {
            List<Block> blocks = blocks(at, each);
            if (blocks.size() < each || blocks.stream().noneMatch(Block::isList)) {
                return Optional.empty();
            }
            all.addAll(blocks);
            at += blocks.stream().mapToInt(Block::lines).sum();
        }
        return tests > 0 && at == lines.size() ? Optional.of(all) : Optional.empty();
    }

    private List<Block> blocks(int from, int most) {
        List<Block> blocks = new ArrayList<>();
        // A count that has been used is tried last.
        Deque<Long> counts = new ArrayDeque<>();
        for (int at = from;
                at < lines.size() && blocks.size() < most;
                at += blocks.get(blocks.size() - 1).lines()) {
            Optional<Block> list = list(at, counts);
            if (list.isEmpty() && lines.get(at).size() <= MOST_COLUMNS) {
                numbers(at).filter(number -> number > 0).forEach(counts::addFirst);
            }
            while (counts.size() > COUNTS_REMEMBERED) {
                counts.removeLast();
            }
            blocks.add(list.orElse(new Block(1, false)));
        }
        return blocks;
    }

    /** The longest reading wins, so that the first row of a grid is not taken for a list of its own. */
    private Optional<Block> list(int at, Deque<Long> counts) {
        int width = lines.get(at).size();
        int alike = linesAlike[at];
        Optional<Long> row = counts.stream().filter(count -> count == width).findFirst();
        Optional<Long> column = counts.stream()
                .filter(count -> count > 1 && (count <= alike || count - 1 == alike || count == lines.size() - at))
                .max(Comparator.naturalOrder())
                .filter(count -> row.isEmpty() || count <= alike);
        if (column.isEmpty() && width == 1 && counts.size() > 1 && !Objects.equals(counts.peekFirst(), 1L)) {
            return Optional.empty();
        }
        Optional<Long> count = column.or(() -> row);
        count.filter(counts::remove).ifPresent(counts::addLast);
        long height = column.map(rows -> rows - 1 == alike && rows != lines.size() - at ? alike : rows)
                .orElse(1L);
        return count.map(unused -> new Block((int) height, true));
    }

    private Stream<Long> numbers(int line) {
        return lines.get(line).stream()
                .map(word -> word.group(1))
                .filter(INTEGER.asMatchPredicate())
                .map(Long::valueOf);
    }

    /** A site is taken to allow what lies between its values, and from there to 1, or to -1 if all are negative. */
    private static List<InputToken> withRanges(TokenizedInput input) {
        List<InputToken> tokens = new ArrayList<>(input.tokens());
        for (List<Integer> places : input.sites().values()) {
            List<InputToken> site = input.at(places);
            if (site.stream().map(InputToken::text).allMatch(INTEGER.asMatchPredicate()) && !areRows(site)) {
                LongSummaryStatistics values =
                        site.stream().mapToLong(InputToken::value).summaryStatistics();
                var range =
                        Optional.of(new InputToken.Range(Math.min(values.getMin(), 1), Math.max(values.getMax(), -1)));
                places.forEach(place -> tokens.set(
                        place,
                        new InputToken(
                                input.get(place).site(),
                                input.get(place).text(),
                                input.get(place).gap(),
                                range)));
            }
        }
        return tokens;
    }

    /** Rows of zeros and ones are text, though each looks like a number. */
    private static boolean areRows(List<InputToken> site) {
        String row = "[01]{" + Math.max(3, site.get(0).text().length()) + "}";
        return site.size() > 1 && site.stream().allMatch(token -> token.text().matches(row));
    }
}
