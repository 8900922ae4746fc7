package dev.lamplighter.engine.compiled;

import dev.lamplighter.circuit.netlist.LevelSets;
import dev.lamplighter.engine.compiled.WaveDiagram.Layer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Every <i>context</i> in which one source can change, and a decision diagram that tells which is the present one. A
 * context is the level that the other sources alone give to each spot in this source's {@link FanOut}. Near sources
 * mask far ones, so sixteen sources on one line make some dozens of contexts and not 65,536.
 *
 * @param layers one for each other source, in the order in which their levels are tested
 * @param all the contexts, numbered as the last layer leads to them
 */
record WaveContexts(List<Layer> layers, List<int[]> all) {

    /** Lists the contexts of a fan-out, or gives up if a layer has more than {@code limit}. */
    static Optional<WaveContexts> of(FanOut fanOut, int limit) {
        int[] ceiling = new int[fanOut.losses.length];
        for (int spot = 0; spot < ceiling.length; spot++) {
            ceiling[spot] = LevelSets.highest(fanOut.levels) - fanOut.losses[spot];
        }
        long[] order = new long[fanOut.otherLevels.length];
        for (int other = 0; other < order.length; other++) {
            order[other] = (long) -weight(fanOut, other, ceiling) << Integer.SIZE | other;
        }
        Arrays.sort(order);
        List<Layer> layers = new ArrayList<>();
        List<int[]> contexts = List.of(new int[ceiling.length]);
        for (long key : order) {
            int other = (int) key;
            int levels = fanOut.otherLevels[other];
            Layer layer = new Layer(other, levels, new int[contexts.size() * Integer.bitCount(levels)]);
            contexts = split(layer, fanOut.otherLosses[other], contexts, ceiling);
            layers.add(layer);
            if (contexts.size() > limit) {
                return Optional.empty();
            }
        }
        return Optional.of(new WaveContexts(layers, contexts));
    }

    /** How much of the wave another source can mask. Constants weigh most, as they always mask the same. */
    private static int weight(FanOut fanOut, int other, int[] ceiling) {
        int levels = fanOut.otherLevels[other];
        int weight = Integer.bitCount(levels) == 1 ? 1 << 20 : 0;
        for (int spot = 0; spot < ceiling.length; spot++) {
            weight += raised(0, LevelSets.highest(levels) - fanOut.otherLosses[other][spot], ceiling[spot]);
        }

        return weight;
    }

    /** Fills in a layer, and returns the distinct contexts that its source's levels make of those so far. */
    private static List<int[]> split(Layer layer, int[] losses, List<int[]> contexts, int[] ceiling) {
        DistinctArrays following = new DistinctArrays();
        int[] raised = new int[ceiling.length];
        int at = 0;
        for (int[] context : contexts) {
            for (int rest = layer.levels; rest != 0; rest &= rest - 1) {
                int level = Integer.numberOfTrailingZeros(rest);
                for (int spot = 0; spot < raised.length; spot++) {
                    raised[spot] = raised(context[spot], level - losses[spot], ceiling[spot]);
                }
                layer.next[at++] = following.number(raised, 0, raised.length);
            }
        }
        return following.all();
    }

    private static int raised(int level, int arriving, int ceiling) {
        return Math.max(level, Math.min(arriving, ceiling));
    }
}
