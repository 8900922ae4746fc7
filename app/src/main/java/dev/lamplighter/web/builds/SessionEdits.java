package dev.lamplighter.web.builds;

import dev.lamplighter.edit.BlockEdit;
import dev.lamplighter.edit.CopiedBlocks;
import dev.lamplighter.edit.Patch;
import dev.lamplighter.edit.Stroke;
import dev.lamplighter.json.Json;
import dev.lamplighter.service.EditedBuild;
import dev.lamplighter.world.Block;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Pos;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/**
 * Edits a session's build and its run together. The page keeps the patches, and so the history. The session knows only
 * the <i>revision</i> that it is at, which is the id of the latest step, so that a page can tell when to send them again.
 */
record SessionEdits(Session session) {
    private static final int REHEARSED_COPIES = 400;

    /** Loads the build for editing. Edits of a build that is thrown away then have the JVM load and compile the code. */
    Json prepare() {
        session.withBuild((build, run) -> {
            build.prepare(session.placed());
            return build;
        });
        EditedBuild scrap = new EditedBuild(Build.builder().build(), Integer.MAX_VALUE);
        SessionEdits rehearsal = new SessionEdits(new Session("", scrap, Optional.empty()));
        for (String block : List.of("redstone_block", "repeater", "redstone_wire")) {
            Pos at = new Pos(scrap.build().box().size().x(), 1, 0);
            rehearsal.make(
                    new Stroke(Block.parse(block), List.of(at), Optional.of(Direction.EAST), Optional.empty(), 0));
        }
        rehearsal.make(BlockEdit.stacking(scrap.build().box(), new Pos(0, 0, 2), REHEARSED_COPIES));
        CopiedBlocks copied = CopiedBlocks.decode(CopiedBlocks.of(scrap.build()).encode());
        rehearsal.make(BlockEdit.pasting(copied, new Pos(0, 3, 0)));
        return Json.object();
    }

    /** Makes an edit, and returns the step for the page to keep, which is null if the saved build stays the same. */
    Json make(BlockEdit edit) {
        return session.withBuild((build, run) -> {
            EditedBuild.Step step = build.make(edit, run.running());
            boolean changed = !step.redo().blocks().isEmpty();
            String id = changed ? UUID.randomUUID().toString() : session.revision();
            Json kept = Json.object()
                    .with("id", id)
                    .with("redo", text(step.redo().encode()))
                    .with("undo", text(step.undo().encode()))
                    .with("movesPorts", session.portTracker().note(step));
            return moveTo(id, Optional.of(step.inRun()))
                    .with("step", changed ? kept : null)
                    .with("savedRun", step.savedRun());
        });
    }

    /** Applies one half of a step, to the run too. */
    Json apply(Patch patch, String revision) {
        return session.withBuild((build, run) -> {
            build.apply(List.of(patch));
            return moveTo(revision, Optional.of(patch.blocks()));
        });
    }

    /**
     * Applies steps that the page has kept, and starts the run afresh.
     *
     * @param fromOriginal whether they are the first
     */
    Json restore(List<Patch> patches, boolean fromOriginal, String revision) {
        return session.withBuild((build, run) -> {
            if (fromOriginal) {
                build.revert();
            }
            build.apply(patches);
            return moveTo(revision, Optional.empty());
        });
    }

    /** The step from one version of a build to another, for the page to apply if the user wants it. */
    static Json step(Build from, Build to) {
        Patch patch = Patch.between(from, to);
        return Json.object()
                .with("id", UUID.randomUUID().toString())
                .with("redo", text(patch.encode()))
                .with("undo", text(patch.inverseOn(from).encode()))
                .with("movesPorts", false);
    }

    static String text(byte[] bytes) {
        return Base64.getEncoder().encodeToString(bytes);
    }

    private Json moveTo(String revision, Optional<Map<Pos, Block>> inRun) {
        String before = session.revision();
        session.edited(revision, inRun);
        return Json.object().with("from", before).with("facts", session.facts());
    }
}
