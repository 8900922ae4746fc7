package dev.lamplighter.verify.trace;

import dev.lamplighter.spec.Port;
import dev.lamplighter.verify.trace.Trace.Event;
import dev.lamplighter.world.Build;
import java.io.IOException;
import java.io.Writer;
import java.math.BigInteger;
import java.util.List;

/** Writes a trace as a value change dump (IEEE 1364), which GTKWave and Surfer open. */
public final class Vcd {
    /** Times are the game's own, in microseconds; a tick's later phases follow it a microsecond apart. */
    private static final long TICK = 50_000;

    private static final int CODE_LETTERS = '~' - '!' + 1;

    private Vcd() {}

    /**
     * Writes the dump.
     *
     * @param events as a {@link Trace} of these signals gave them
     * @param end the tick at which the run ended
     */
    public static void write(List<Port> signals, Build build, List<Event> events, long end, Writer out)
            throws IOException {
        out.write("$version Lamplighter $end\n$comment One game tick is 50 ms. $end\n$timescale 1 us $end\n");
        declare("ports", signals, true, build, out);
        declare("blocks", signals, false, build, out);
        out.write("$enddefinitions $end\n#0\n$dumpvars\n");
        for (Event first : events.subList(0, signals.size())) {
            out.write(change(first, signals));
        }
        out.write("$end\n");
        long now = 0;
        for (Event event : events.subList(signals.size(), events.size())) {
            long time = event.tick() * TICK + Math.min(event.phase(), TICK - 1);
            if (time > now) {
                out.write("#" + time + "\n");
                now = time;
            }
            out.write(change(event, signals));
        }
        // Viewers stop at the last time given, so the last values need a tick to be seen in.
        out.write("#" + (end + 1) * TICK + "\n");
    }

    private static void declare(String scope, List<Port> signals, boolean named, Build build, Writer out)
            throws IOException {
        StringBuilder variables = new StringBuilder();
        for (int signal = 0; signal < signals.size(); signal++) {
            Port port = signals.get(signal);
            if (Port.isName(port.name()) == named) {
                String name = named ? port.name() : blockName(port, build);
                String range = port.width() == 1 ? "" : " [" + (port.width() - 1) + ":0]";
                variables.append("$var wire " + port.width() + " " + code(signal) + " " + name + range + " $end\n");
            }
        }
        if (!variables.isEmpty()) {
            out.write("$scope module " + scope + " $end\n" + variables + "$upscope $end\n");
        }
    }

    /** Such as {@code repeater_3_1_m7}: a name may hold neither a space nor a minus. */
    private static String blockName(Port port, Build build) {
        return (build.get(port.positions().get(0)).name() + " " + port.name().replace('-', 'm')).replaceAll("\\W", "_");
    }

    private static String change(Event event, List<Port> signals) {
        int width = signals.get(event.signal()).width();
        String bits = event.value().mod(BigInteger.ONE.shiftLeft(width)).toString(2);
        return (width == 1 ? bits : "b" + bits + " ") + code(event.signal()) + "\n";
    }

    private static String code(int signal) {
        String last = String.valueOf((char) ('!' + signal % CODE_LETTERS));
        return signal < CODE_LETTERS ? last : code(signal / CODE_LETTERS - 1) + last;
    }
}
