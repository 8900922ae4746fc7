package dev.lamplighter.repair.advice;

import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.block.container.Contents;
import dev.lamplighter.block.signal.DustShape;
import dev.lamplighter.diagnose.BlockPhrases;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.repair.BuildEdits;
import dev.lamplighter.repair.Messages;
import dev.lamplighter.repair.candidate.Candidate;
import dev.lamplighter.repair.candidate.Correction;
import dev.lamplighter.repair.candidate.Placement;
import dev.lamplighter.report.Edit;
import dev.lamplighter.report.Place;
import dev.lamplighter.text.Message;
import dev.lamplighter.verify.PlacedBuild;
import dev.lamplighter.world.Block;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Pos;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Turns edits into things to do in the game: sentences, and {@code /setblock} lines. */
public final class EditInstructions {
    private final PlacedBuild placedBuild;
    private final Grid grid;

    /** For edits to a site's build, which the grid holds. */
    public EditInstructions(PlacedBuild placedBuild, Grid grid) {
        this.placedBuild = placedBuild;
        this.grid = grid;
    }

    /** Describes a candidate. A command sends its own block no update, so each is given in its settled state. */
    public BuildEdits describe(Candidate candidate, Build repaired) {
        List<Placement> blocks = new ArrayList<>();
        List<Edit> edits = new ArrayList<>();
        List<String> commands = new ArrayList<>();
        for (Placement placed : candidate.placements()) {
            Block settled = repaired.block(placed.pos());
            Part part = grid.parts().of(placed.block().state());
            boolean stays =
                    settled.state().name().equals(part.state().name()) && !placed.isReset() && !part.is(Kind.PISTON);
            Placement placement = stays ? new Placement(placed.pos(), settled) : placed;
            blocks.add(placement);
            edits.add(edit(placement, sentence(placed)));
            commands.addAll(commands(placement));
        }
        return new BuildEdits(edits, blocks, commands, repeats(candidate), repaired);
    }

    private List<BuildEdits.Repeat> repeats(Candidate candidate) {
        return candidate.corrections().stream()
                .filter(Correction::isRepeated)
                .flatMap(correction -> IntStream.range(
                                0, correction.copies().get(0).size())
                        .mapToObj(index -> repeat(correction, index)))
                .toList();
    }

    /** Such as "In all 8 slices, make the same edit. Break the torch at 6 4 3. The others follow at steps of…". */
    private BuildEdits.Repeat repeat(Correction correction, int index) {
        List<Pos> positions =
                correction.copies().stream().map(copy -> copy.get(index).pos()).toList();
        List<Place> places = positions.stream().map(this::place).toList();
        int count = places.size();
        Pos step = positions.get(1).minus(positions.get(0));
        boolean even = count > 2
                && IntStream.range(1, count)
                        .allMatch(i ->
                                positions.get(i).minus(positions.get(i - 1)).equals(step));
        Message others = even
                ? Messages.message("slices.steps", step.toString(), places.get(count - 1))
                : Messages.message("slices.places", count - 1, places.subList(1, count));
        Message first = sentence(correction.copies().get(0).get(index));
        return new BuildEdits.Repeat(
                places,
                Messages.message(
                        count == correction.slices() ? "slices.all" : "slices.some",
                        count,
                        correction.slices(),
                        first,
                        others));
    }

    public Edit edit(Placement placement, Message message) {
        return new Edit(
                place(placement.pos()),
                placedBuild.build().block(placement.pos()).toString(),
                placement.block().toString(),
                message);
    }

    public List<String> commands(Placement placement) {
        String command = "/setblock " + placedBuild.shown(placement.pos()) + " ";
        if (placement.manner() == Placement.Manner.STRICT) {
            return List.of(command + placement.block() + " strict");
        }
        return placement.turns(placedBuild.build().get(placement.pos()))
                ? List.of(command + "air", command + placement.block())
                : List.of(command + placement.block());
    }

    public Place place(Pos pos) {
        Pos shown = placedBuild.shown(pos);
        return Place.of(shown.x(), shown.y(), shown.z());
    }

    public Message sentences(Candidate candidate) {
        return describe(candidate, placedBuild.build()).instructions().stream()
                .reduce((one, next) -> Messages.message("then", one, next))
                .orElseThrow();
    }

    /** Such as "Place a repeater at 12 7 3, pointing east, delay 1." */
    public Message sentence(Placement placement) {
        Pos pos = placement.pos();
        Part old = grid.at(grid.cell(pos));
        Part part = grid.parts().of(placement.block().state());
        Contents contents = Contents.of(part.type(), placement.block().data());
        if (placement.isReset()) {
            return reset(placement, part, contents);
        }
        if (part.is(Kind.AIR)) {
            return Messages.message("do.break", BlockPhrases.noun(old), place(pos));
        }
        if (old.is(Kind.AIR)) {
            return Messages.message(
                    "do.place", BlockPhrases.one(part), place(pos), BlockPhrases.details(part, contents));
        }
        if (old.is(Kind.TORCH) && part.is(Kind.TORCH)) {
            return Messages.message("do.reattach", place(pos), BlockPhrases.holder(part), BlockPhrases.holder(old));
        }
        if (!old.isSameBlock(part)) {
            return Messages.message(
                    "do.replace",
                    BlockPhrases.noun(old),
                    place(pos),
                    BlockPhrases.one(part),
                    BlockPhrases.details(part, contents));
        }
        return adjustment(pos, old, part, contents);
    }

    /** It does not say what is there now, which the edits before it may change. */
    private Message reset(Placement placement, Part part, Contents contents) {
        Place at = place(placement.pos());
        if (placement.manner() == Placement.Manner.AT_REST) {
            return part.type().slots() > 0
                    ? Messages.message("reset.items", BlockPhrases.noun(part), at, BlockPhrases.items(part, contents))
                    : Messages.message(part.isOn() ? "reset.on" : "reset.off", BlockPhrases.noun(part), at);
        }
        if (part.is(Kind.AIR)) {
            return Messages.message("reset.clear", at);
        }
        String key = !part.is(Kind.PISTON) ? "reset.block" : part.isOn() ? "reset.extended" : "reset.retracted";
        return Messages.message(key, BlockPhrases.one(part), at, BlockPhrases.details(part, contents));
    }

    private Message adjustment(Pos pos, Part old, Part part, Contents contents) {
        Message noun = BlockPhrases.noun(old);
        if (old.facing() != part.facing() && !part.is(Kind.CONTAINER)) {
            return Messages.message(
                    "do.turn", noun, place(pos), BlockPhrases.details(part, contents), BlockPhrases.pointing(old));
        }
        if (part.is(Kind.REPEATER)) {
            return Messages.message(
                    "do.delay",
                    place(pos),
                    part.state().get("delay"),
                    old.state().get("delay"));
        }
        if (part.is(Kind.COMPARATOR)) {
            return Messages.message(part.subtracts() ? "do.subtract" : "do.compare", place(pos));
        }
        if (part.is(Kind.DUST)) {
            return Messages.message(old.dustShape() == DustShape.DOT ? "do.cross" : "do.dot", place(pos));
        }
        if (part.type().slots() > 0) {
            Contents before = grid.contents(grid.cell(pos));
            int[] slots = IntStream.range(0, part.type().slots())
                    .filter(slot -> !contents.get(slot).equals(before.get(slot)))
                    .toArray();
            if (slots.length == 1 && contents.items().size() + before.items().size() > 2) {
                int slot = slots[0];
                return Messages.message(
                        "do.slot",
                        noun,
                        place(pos),
                        slot + 1,
                        BlockPhrases.stack(contents.get(slot)),
                        BlockPhrases.stack(before.get(slot)));
            }
            return Messages.message(
                    "do.fill", noun, place(pos), BlockPhrases.items(part, contents), BlockPhrases.items(old, before));
        }
        return Messages.message("do.set", noun, place(pos), part.state());
    }

    /** For a block that is right, but in the wrong state. */
    public Message update(Placement placement) {
        Pos pos = placement.pos();
        Part old = grid.at(grid.cell(pos));
        Part part = grid.parts().of(placement.block());
        if (!old.isSameBlock(part)) {
            return Messages.message("do.follows", BlockPhrases.one(old), place(pos), BlockPhrases.one(part));
        }
        if (old.is(Kind.COMPARATOR) && old.isOn() && part.isOn()) {
            return Messages.message("do.output", place(pos), part.stored(), old.stored());
        }
        List<String> news = part.state().properties().entrySet().stream()
                .filter(property -> !property.getValue().equals(old.state().get(property.getKey())))
                .map(property -> property.getKey() + "=" + property.getValue())
                .toList();
        return news.isEmpty()
                ? Messages.message("do.output", place(pos), part.stored(), old.stored())
                : Messages.message("do.update", BlockPhrases.noun(old), place(pos), String.join(", ", news));
    }

    public Message noun(Pos pos) {
        return BlockPhrases.noun(grid.at(grid.cell(pos)));
    }

    /** Such as "a repeater, pointing east, delay 1". */
    public Message described(Pos pos) {
        return BlockPhrases.described(grid, grid.cell(pos));
    }
}
