package dev.lamplighter.judge.program;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A helper shell that does two things which Java cannot. It kills a whole process group atomically, however fast that
 * forks. And it cleans up even if this JVM is killed, as its input then ends. On Windows it does nothing.
 */
final class ProcessReaper implements AutoCloseable {
    /** Each line names a group to kill now (or "-") and then the groups still running. */
    private static final String SCRIPT = """
            trap '' HUP INT TERM
            while read -r over rest; do
              running=$rest
              [ "$over" = - ] || kill -s KILL -- "-$over"
            done
            for group in $running; do kill -s KILL -- "-$group"; done
            rm -rf -- "$1"
            """;

    /**
     * No core file, no file beyond a size in blocks of 512 bytes, and a deep stack as judges give, in kilobytes. The
     * second size of stack is the most that macOS allows.
     */
    private static final String ULIMITS =
            "{ ulimit -c 0; ulimit -f %s; ulimit -s %s || ulimit -s 65520; } 2>/dev/null; exec \"$@\"";

    private static final long FILE_BYTES = 64L << 20;

    private final Optional<Path> shell = SearchPath.system().find("sh").filter(found -> File.separatorChar == '/');
    private final Optional<Path> setsid = SearchPath.system().find("setsid");
    private final Set<Long> running = new HashSet<>();
    private final @Nullable Process process;

    ProcessReaper(Path folder) throws IOException {
        process = shell.isEmpty()
                ? null
                : new ProcessBuilder(inShell(SCRIPT, List.of(folder.toString()), true))
                        .redirectOutput(Redirect.DISCARD)
                        .redirectError(Redirect.DISCARD)
                        .start();
    }

    /** Returns a launch's command, put under the kernel's limits and in a new group if it asks for those. */
    List<String> confined(Launch launch) {
        String ulimits = ULIMITS.formatted(
                (FILE_BYTES + launch.limits().output()) / 512, launch.limits().stack() >> 10);
        return shell.isEmpty() || launch.confinement() == Launch.Confinement.NONE
                ? launch.command()
                : inShell(ulimits, launch.command(), launch.confinement() == Launch.Confinement.GROUP);
    }

    /** Returns true if {@link #confined} can raise the stack to 64 MB or more. */
    boolean givesDeepStack() {
        return shell.isPresent();
    }

    private List<String> inShell(String script, List<String> arguments, boolean inOwnSession) {
        List<String> command = new ArrayList<>();
        setsid.filter(program -> inOwnSession).ifPresent(program -> command.add(program.toString()));
        command.addAll(List.of(shell.orElseThrow().toString(), "-c", script, "sh"));
        command.addAll(arguments);
        return command;
    }

    synchronized void watch(long group) {
        running.add(group);
        tell("-");
    }

    synchronized void kill(long group) {
        running.remove(group);
        tell(Long.toString(group));
    }

    private void tell(String over) {
        if (process == null) {
            return;
        }
        String line = running.stream().map(String::valueOf).collect(Collectors.joining(" ", over + " ", "\n"));
        try {
            OutputStream orders = process.getOutputStream();
            orders.write(line.getBytes(US_ASCII));
            orders.flush();
        } catch (IOException reaperIsGone) {
            // Each run still kills its own processes, one by one.
        }
    }

    @Override
    public void close() {
        if (process == null) {
            return;
        }
        try {
            process.getOutputStream().close();
            process.waitFor(5, TimeUnit.SECONDS);
        } catch (IOException reaperIsGone) {
            // The workspace deletes its own files too.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
