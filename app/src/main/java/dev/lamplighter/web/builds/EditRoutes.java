package dev.lamplighter.web.builds;

import dev.lamplighter.edit.BlockEdit;
import dev.lamplighter.edit.CopiedBlocks;
import dev.lamplighter.edit.Palette;
import dev.lamplighter.edit.Patch;
import dev.lamplighter.edit.Settings;
import dev.lamplighter.edit.Stroke;
import dev.lamplighter.edit.WorkingCopy;
import dev.lamplighter.grid.Rotation;
import dev.lamplighter.input.InputException;
import dev.lamplighter.json.Json;
import dev.lamplighter.service.BuildFiles;
import dev.lamplighter.service.DrawnSpec;
import dev.lamplighter.spec.format.SpecRelocation;
import dev.lamplighter.web.http.Api;
import dev.lamplighter.web.http.ApiException;
import dev.lamplighter.web.http.ApiRequest;
import dev.lamplighter.world.Block;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Box;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Pos;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** What the page asks as it edits a build. The clipboard is the page's: copied blocks go to it as text, and come back so. */
public record EditRoutes(Sessions sessions) {
    private static final int MOST_FOUND = 40;
    /** More copied blocks than this are shown as their box alone while they are being placed. */
    private static final int MOST_GHOSTS = 1500;

    public void addTo(Api api) {
        api.file("blank", request -> Optional.of(SessionFiles.blank()));
        api.post("palette", EditRoutes::palette);
        api.post("clip", request -> {
            Build file = BuildFiles.read(new ByteArrayInputStream(request.bytes()), request.query("name"));
            return json(CopiedBlocks.of(file), Rotation.NONE)
                    .with("entities", file.entities().size());
        });
        add(api, "prepare", (session, request) -> new SessionEdits(session).prepare());
        add(api, "edit", EditRoutes::edit);
        add(api, "preview", EditRoutes::preview);
        add(api, "pick", (session, request) -> pick(session, Positions.in(request, "at")));
        add(api, "copy", (session, request) -> json(copied(session, request), rotation(request)));
        add(
                api,
                "patch",
                (session, request) -> new SessionEdits(session)
                        .apply(Patch.decode(request.decoded("patch")), request.text("revision")));
        add(
                api,
                "restore",
                (session, request) -> new SessionEdits(session)
                        .restore(
                                request.allDecoded("patches").stream()
                                        .map(Patch::decode)
                                        .toList(),
                                request.flag("first"),
                                request.text("revision")));
        add(
                api,
                "ports",
                (session, request) ->
                        Json.object().with("spec", DrawnSpec.of(session.placed().build(), session.name())));
        add(api, "file", (session, request) -> SessionFiles.of(session).build(request.text("name")));
        add(
                api,
                "spec-file",
                (session, request) -> SessionFiles.of(session).spec(request.text("spec"), request.text("name")));
        add(
                api,
                "changes",
                (session, request) -> Json.object()
                        .with(
                                "commands",
                                session.<List<String>>withBuild((build, run) -> build.commands(session.placed()))));
    }

    private void add(Api api, String action, BiFunction<Session, ApiRequest, Json> route) {
        api.post("builds/{id}/" + action, request -> route.apply(sessions.find(request.id()), request));
    }

    private static Json edit(Session session, ApiRequest request) {
        Json made = new SessionEdits(session).make(editIn(request));
        try {
            return request.has("spec") ? made.with("spec", specAfter(session, request)) : made;
        } catch (InputException shownInItsEditor) {
            return made;
        }
    }

    private static BlockEdit editIn(ApiRequest request) {
        return switch (request.text("do")) {
            case "place" ->
                new Stroke(
                        Palette.parse(request.text("block")),
                        positions(request, "path"),
                        direction(request, "heading"),
                        direction(request, "against"),
                        request.number("turns"));
            case "remove" -> BlockEdit.removing(positions(request, "path"));
            case "turn" -> BlockEdit.turning(Positions.in(request, "at"));
            case "use" -> BlockEdit.clicking(Positions.in(request, "at"));
            case "set" ->
                BlockEdit.adjusting(Positions.in(request, "at"), request.text("property"), request.text("value"));
            case "clear" -> BlockEdit.clearing(box(request));
            case "move" -> BlockEdit.moving(box(request), rotation(request), Positions.in(request, "at"));
            case "stack" -> BlockEdit.stacking(box(request), Positions.in(request, "step"), request.number("copies"));
            case "paste" ->
                BlockEdit.pasting(
                        CopiedBlocks.decode(request.decoded("clip")).turned(rotation(request)),
                        Positions.in(request, "at"));
            default -> throw ApiException.malformed("do");
        };
    }

    /** The spec, with its ports on the blocks that the edit has moved. */
    private static String specAfter(Session session, ApiRequest request) {
        String spec = request.text("spec");
        if (!request.text("do").equals("move")) {
            return session.withBuild((edited, run) -> session.portTracker().follow(spec, edited.build()));
        }
        Box box = box(request);
        Rotation rotation = rotation(request);
        Pos corner = Positions.in(request, "at");
        return SpecRelocation.withPortsMoved(
                spec,
                pos -> box.contains(pos)
                        ? rotation.position(pos.minus(box.min()), box.size()).plus(corner)
                        : pos);
    }

    /** The blocks that an edit would set; none, if it would be refused. */
    private static Json preview(Session session, ApiRequest request) {
        BlockEdit edit = editIn(request);
        try {
            return ghosts(draft(session).make(edit));
        } catch (InputException refused) {
            return ghosts(Map.of());
        }
    }

    /** A block's settings as they are saved, and one like it to take in hand. */
    private static Json pick(Session session, Pos at) {
        BlockState state = draft(session).block(at).state();
        BlockState saved = session.placed().build().get(at);
        List<Json> settings = Settings.of(state).entrySet().stream()
                .map(setting -> Json.object()
                        .with("property", setting.getKey())
                        .with("values", setting.getValue())
                        .with("value", (saved.name().equals(state.name()) ? saved : state).get(setting.getKey())))
                .toList();
        return Json.object().with("settings", settings).with("item", item(Palette.picked(state)));
    }

    private static Json palette(ApiRequest request) {
        List<Block> blocks = request.has("text")
                ? Palette.search(request.text("text"), MOST_FOUND)
                : request.texts("blocks").stream().map(Palette::parse).toList();
        return Json.object().with("items", blocks.stream().map(EditRoutes::item).toList());
    }

    private static Json item(Block block) {
        return Json.object()
                .with("block", block.toString())
                .with("name", Palette.nameOf(block.state()))
                .with(
                        "look",
                        BlockAppearances.describe(List.of(Palette.inHand(block.state())))
                                .get(0))
                .with("turns", Settings.canTurn(block.state()));
    }

    private static CopiedBlocks copied(Session session, ApiRequest request) {
        return request.has("clip")
                ? CopiedBlocks.decode(request.decoded("clip"))
                : CopiedBlocks.of(draft(session), box(request));
    }

    /** The blocks as they were copied, and how they look once turned. */
    private static Json json(CopiedBlocks copied, Rotation rotation) {
        CopiedBlocks turned = copied.turned(rotation);
        Map<Pos, Block> blocks = turned.blocks();
        return ghosts(blocks.size() > MOST_GHOSTS ? Map.of() : blocks)
                .with("clip", SessionEdits.text(copied.encode()))
                .with("count", blocks.size())
                .with("size", Positions.json(turned.size()));
    }

    /** Each is x, y, z and the number of its look. */
    private static Json ghosts(Map<Pos, Block> blocks) {
        Map<BlockState, Integer> numbers = new LinkedHashMap<>();
        List<int[]> ghosts = new ArrayList<>();
        blocks.forEach((pos, block) -> ghosts.add(
                new int[] {pos.x(), pos.y(), pos.z(), numbers.computeIfAbsent(block.state(), first -> numbers.size())
                }));
        return Json.object()
                .with("looks", BlockAppearances.describe(numbers.keySet()))
                .with("ghosts", ghosts);
    }

    private static WorkingCopy draft(Session session) {
        return session.withRun(run -> run.running().draft());
    }

    private static List<Pos> positions(ApiRequest request, String field) {
        return request.rows(field, 3).stream().map(Positions::of).toList();
    }

    private static Box box(ApiRequest request) {
        return Box.between(Positions.in(request, "min"), Positions.in(request, "max"));
    }

    private static Rotation rotation(ApiRequest request) {
        return request.has("turns")
                ? new Rotation(request.flag("mirrored"), Math.floorMod(request.number("turns"), 4))
                : Rotation.NONE;
    }

    private static Optional<Direction> direction(ApiRequest request, String field) {
        return Direction.ALL.stream()
                .filter(way -> request.has(field) && way.toString().equals(request.text(field)))
                .findFirst();
    }
}
