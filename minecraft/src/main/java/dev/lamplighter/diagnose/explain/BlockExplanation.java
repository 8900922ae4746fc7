package dev.lamplighter.diagnose.explain;

import static dev.lamplighter.diagnose.Messages.message;

import dev.lamplighter.block.Kind;
import dev.lamplighter.diagnose.InspectedBuild;
import dev.lamplighter.diagnose.Messages;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.report.Explanation;
import dev.lamplighter.text.Message;
import dev.lamplighter.world.Pos;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Why one block is in its state.
 *
 * @param explanation in words, with places as {@link InspectedBuild#place} gives them; the chain runs from the block back to its source
 * @param blocks every block of the chain, each piece of dust included, in the build's own coordinates
 * @param miss the block at which a signal most nearly arrives, likewise
 */
public record BlockExplanation(Explanation explanation, List<Pos> blocks, Optional<Pos> miss) {
    private static final int CONTROLS_LISTED = 8;

    public BlockExplanation {
        blocks = List.copyOf(blocks);
    }

    /** Explains the block at a position of the build's own. */
    public static BlockExplanation of(InspectedBuild build, Pos pos) {
        Grid grid = build.grid();
        int cell = grid.cell(pos);
        if (grid.at(cell).is(Kind.AIR)) {
            List<Message> sentences = new ArrayList<>(List.of(message("why.air", build.place(pos))));
            sentences.addAll(ContainerSentences.aboutCarts(build, pos));
            Message summary = sentences.size() == 1 ? sentences.get(0) : Messages.paragraph(sentences);
            return new BlockExplanation(
                    new Explanation(build.place(pos), false, summary, List.of()), List.of(), Optional.empty());
        }
        CauseChain chain = new CauseChain(build, cell);
        boolean on = CauseChain.strength(grid, cell) > 0;
        return new BlockExplanation(
                new Explanation(build.place(pos), on, summary(build, cell, chain), chain.links()),
                chain.passed().stream().map(grid::pos).toList(),
                chain.miss().map(miss -> grid.pos(miss.cell())));
    }

    /** Explains the items at a position, if there is a container. Its power comes into it only if it is a locked hopper. */
    public static Optional<Explanation> ofContents(InspectedBuild build, Pos pos) {
        int cell = build.grid().cell(pos);
        if (build.at(cell).is(Kind.HOPPER) && !build.at(cell).isOn()) {
            return Optional.of(of(build, pos).explanation());
        }
        List<Message> sentences = ContainerSentences.about(build, pos, message("items.the", build.name(cell)));
        return sentences.isEmpty()
                ? Optional.empty()
                : Optional.of(new Explanation(build.place(pos), false, Messages.paragraph(sentences), List.of()));
    }

    private static Message summary(InspectedBuild build, int cell, CauseChain chain) {
        List<Message> sentences = new ArrayList<>();
        sentences.add(message("link.plain", build.name(cell), new CauseSentences(build).state(cell)));

        sentences.addAll(ContainerSentences.about(build, build.grid().pos(cell), message("items.it")));
        List<Message> controls = DecidingFeeds.controls(build.grid(), cell).stream()
                .map(control ->
                        message(build.at(control).output() > 0 ? "control.on" : "control.off", build.name(control)))
                .toList();
        if (!controls.isEmpty() && !chain.isBroken()) {
            sentences.add(message("why.controls", Messages.some(controls, CONTROLS_LISTED)));
        }
        chain.miss()
                .ifPresent(miss -> sentences.add(message(chain.isBroken() ? "why.miss" : "why.maybe", miss.message())));
        PistonFinder.moving(build.grid(), cell)
                .ifPresent(piston -> sentences.add(
                        message("why.piston", build.name(piston), new CauseSentences(build).state(piston))));
        return Messages.paragraph(sentences);
    }
}
