package dev.lamplighter.web;

import dev.lamplighter.input.InputException;
import dev.lamplighter.input.scan.TextDecoder;
import dev.lamplighter.json.Json;
import dev.lamplighter.service.BuildFiles;
import dev.lamplighter.spec.format.SpecReader;
import dev.lamplighter.subject.FileKind;
import dev.lamplighter.subject.InputFile;
import dev.lamplighter.subject.Subjects;
import dev.lamplighter.web.builds.Sessions;
import dev.lamplighter.web.http.Api;
import dev.lamplighter.web.worlds.OpenWorld;
import dev.lamplighter.web.worlds.PartFile;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.format.common.BuildShift;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A file that has been handed to the workbench, of a kind told from its content. */
final class Upload {
    private static final Pattern SPEC_KEY =
            Pattern.compile("(?m)(^|^\\{ *)\"?(format|build|blocks|origin|ports|tests)\"? *:");
    private static final Pattern OWN_BLOCKS = Pattern.compile("(?m)^\"?blocks\"? *:");
    /** In bytes: as much as the page unpacks from a link. */
    private static final int MOST_EDITED = 8 << 20;

    /** How many characters are searched for the first key of a spec. */
    private static final int SPEC_HEAD = 1 << 18;

    enum Kind {
        PUZZLE,
        BUILD,
        SPEC,
        /** A spec that has its build within it. */
        SPEC_WITH_BLOCKS
    }

    private final String name;
    private final byte[] bytes;
    private final String text;

    private Upload(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
        // A spec's lines can look like commands, so only what cannot be text is left undecoded.
        boolean binary = bytes.length > 0 && (bytes[0] == 0x1f || bytes[0] == 0x0a) && BuildFiles.looksLikeBuild(bytes);
        this.text = binary ? "" : TextDecoder.text(bytes);
    }

    /** Pasted text has an empty name. */
    static Upload of(String name, byte[] bytes) {
        return new Upload(name, bytes);
    }

    static Upload ofWorld(Path world, Build part) {
        String name = PartFile.name(OpenWorld.nameOf(world));
        return new Upload(name, PartFile.write(name, part));
    }

    String name() {
        return name;
    }

    byte[] bytes() {
        return bytes;
    }

    Kind kind() {
        if (SPEC_KEY.matcher(text).region(0, Math.min(text.length(), SPEC_HEAD)).find()
                && FileKind.of(InputFile.of(name, bytes)) != FileKind.WEB_PAGE) {
            return OWN_BLOCKS.matcher(text).find() ? Kind.SPEC_WITH_BLOCKS : Kind.SPEC;
        }
        // Typed text goes to the editor whatever it is, to be put right there.
        boolean build = name.isEmpty() ? BuildFiles.looksLikeBuild(bytes) : Subjects.isBuild(InputFile.of(name, bytes));
        return build ? Kind.BUILD : Kind.PUZZLE;
    }

    /** The name of the file that a spec is for, or null if it names none or has a mistake, which its editor will show. */
    private @Nullable String namedBuild() {
        try {
            return SpecReader.read(name, text)
                    .buildFile()
                    .map(file -> file.path().replaceFirst(".*[/\\\\](?=.)", ""))
                    .orElse(null);
        } catch (InputException mistake) {
            return null;
        }
    }

    Build build() {
        return kind() == Kind.BUILD
                ? BuildFiles.read(new ByteArrayInputStream(bytes), name)
                : SpecReader.read(name, text).blocks().orElseThrow();
    }

    /**
     * Opens a build. A puzzle, a spec, or a build with a mistake on some line goes back as text, so that the page can
     * show the mistake beside its line.
     *
     * @param min where a build file's lowest corner is to be
     */
    Json open(Sessions sessions, String min) {
        Kind kind = kind();
        if (kind == Kind.PUZZLE) {
            requireEditable();
            return Json.object().with("kind", kind).with("text", text);
        }
        if (kind == Kind.SPEC) {
            return Json.object().with("kind", kind).with("text", text).with("build", namedBuild());
        }
        String title = !name.isEmpty() ? name : kind == Kind.BUILD ? "pasted.mcfunction" : "pasted.yaml";
        Json opened = Json.object().with("name", title).with("spec", kind == Kind.BUILD ? null : text);
        try {
            Build build = moved(build(), min.isEmpty() ? Pos.ZERO : SpecReader.position("min", min));
            return opened.with("kind", Kind.BUILD).with("build", sessions.open(title, build));
        } catch (InputException bad) {
            if (bad.line() == 0 || isMisnamedText() || !isEditable()) {
                throw bad;
            }
            return opened.with("kind", "unreadable").with("text", text).with("fault", Api.fault(bad));
        }
    }

    /** A puzzle goes into the editor, which takes only text of a moderate length. */
    private void requireEditable() {
        if (!isEditable()) {
            throw new InputException(name, Messages.message("foreign", MOST_EDITED >> 20));
        }
    }

    /** Text that is taken for a build only by its name, which is that of a binary format. */
    private boolean isMisnamedText() {
        return kind() == Kind.BUILD && !name.endsWith(".mcfunction") && !BuildFiles.looksLikeBuild(bytes);
    }

    private boolean isEditable() {
        return bytes.length <= MOST_EDITED && text.indexOf(0) < 0;
    }

    /** A repaired file counts from its lowest corner, so it is moved back to where the spec's blocks stood. */
    private static Build moved(Build build, Pos min) {
        return BuildShift.by(build, PartFile.corner(build).orElse(min));
    }
}
