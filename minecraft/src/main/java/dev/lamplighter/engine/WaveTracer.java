package dev.lamplighter.engine;

import dev.lamplighter.engine.Reach.Spot;
import dev.lamplighter.netlist.Netlist;
import dev.lamplighter.netlist.Node;
import dev.lamplighter.netlist.NodeKind;
import dev.lamplighter.netlist.Pin;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Plays one change of a source through the dust in its {@link Reach}, as the game would, and notes what each receiver
 * sees and in what order. Places are numbered locally: the dust, then the source, then the receivers.
 */
final class WaveTracer {
    private final Reach reach;
    private final boolean traced;
    private final int sourcePlace;
    private final int[][] updates;
    private final int[] sourceUpdatesWithoutShapes;
    private final int[][] dustReads;
    private final Receiver[] receivers;
    private final int[] levels;
    private byte[] background = {};
    private int[] heard = new int[16];
    private int[] changes = new int[16];
    private int size;
    private long work;

    /** One pin of a receiver. */
    private final class Input {
        private final Node node;
        private final Pin pin;
        private final int[] reads;
        private final int loss;
        private final int spot;
        private int shown;
        private int last;

        Input(int receiver, Pin pin, Map<Integer, Integer> places) {
            this.node = reach.netlist.node(receiver);
            this.pin = pin;
            reads = local(node.inputs(pin), places, sourcePlace + 1);
            loss = reach.loss(receiver, pin);
            spot = reach.spots.indexOf(new Spot(receiver, pin, loss));
        }

        void begin(int before, int after) {
            shown = value(before - loss);
            last = value(after - loss);
        }

        /** An analog pin shows its strength. Any other shows whether this source has it on, as one of a count. */
        private int value(int strength) {
            if (!node.kind().isAnalog()) {
                return strength > 0 ? 1 : 0;
            }
            int strongest = spot < 0 ? 0 : Math.max(background[spot], strength);
            return pin == Pin.BACK ? node.backSignal(strongest) : strongest;
        }

        /** Catches up with the dust, and returns what that adds to the word. A wave moves every level one way. */
        int look() {
            return shown == last ? 0 : show(value(strongest(reads)));
        }

        int show(int value) {
            int change = (value - shown) * Word.unit(node.kind(), pin);
            shown = value;
            return change;
        }
    }

    private final class Receiver {
        private final int number;
        private final int rivalry;
        private final boolean touchy;
        private final Input back;
        private final Input side;
        private boolean told;

        Receiver(int number, Map<Integer, Integer> places) {
            this.number = number;
            rivalry = Reach.rivalry(reach.netlist.node(number));
            touchy = Reach.isTouchy(reach.netlist.node(number));
            back = new Input(number, Pin.BACK, places);
            side = new Input(number, Pin.SIDE, places);
        }
    }

    WaveTracer(Reach reach) {
        this.reach = reach;
        Netlist netlist = reach.netlist;
        traced = reach.orderMatters();
        sourcePlace = reach.dust.size();
        Map<Integer, Integer> places = new HashMap<>();
        reach.dust.forEach(spot -> places.put(spot.node(), places.size()));
        places.put(reach.source, sourcePlace);
        receivers =
                reach.receivers.stream().map(node -> new Receiver(node, places)).toArray(Receiver[]::new);
        levels = new int[sourcePlace + 1];
        dustReads = new int[sourcePlace][];
        Arrays.setAll(dustReads, place -> local(dustAt(place).inputs(Pin.SIDE), places, sourcePlace));
        // From here on a place is where an update goes, and the source gets those as a receiver, if at all.
        places.remove(reach.source);
        for (int i = 0; i < receivers.length; i++) {
            places.put(receivers[i].number, sourcePlace + 1 + i);
        }
        int[] sent = netlist.node(reach.source).updates();
        updates = new int[sourcePlace + 1][];
        Arrays.setAll(
                updates,
                place -> local(place < sourcePlace ? dustAt(place).updates() : sent, places, Integer.MAX_VALUE));
        sourceUpdatesWithoutShapes =
                local(Arrays.stream(sent).filter(update -> update >= 0).toArray(), places, Integer.MAX_VALUE);
    }

    /** How many updates all the traces so far have delivered. */
    long work() {
        return work;
    }

    /** The events, as {@link Waves} keeps them, of a change from one level to another against a background. */
    int[] trace(int before, int after, byte[] against) {
        background = against;
        size = 0;
        for (int place = 0; place < sourcePlace; place++) {
            levels[place] =
                    Math.max(background[place], before - reach.dust.get(place).loss());
        }
        levels[sourcePlace] = after;
        for (Receiver receiver : receivers) {
            receiver.back.begin(before, after);
            receiver.side.begin(before, after);
            receiver.told = false;
        }
        work += levels.length + receivers.length;
        Node source = reach.netlist.node(reach.source);
        if (traced && (before != after || source.traits().repeats())) {
            // A comparator's strength is no part of its block state.
            boolean sameState = source.is(NodeKind.COMPARATOR) && (before > 0) == (after > 0);
            send(sameState ? sourceUpdatesWithoutShapes : updates[sourcePlace]);
        }
        for (int i = 0; i < receivers.length; i++) {
            Receiver receiver = receivers[i];
            note(i, receiver.back.show(receiver.back.last) + receiver.side.show(receiver.side.last), false);
        }
        return events();
    }

    private void send(int[] places) {
        work += places.length;
        for (int place : places) {
            if (place < sourcePlace) {
                updateDust(place);
            } else {
                Receiver receiver = receivers[place - sourcePlace - 1];
                note(
                        place - sourcePlace - 1,
                        receiver.back.look() + receiver.side.look(),
                        receiver.touchy && !receiver.told);
                receiver.told = true;
            }
        }
    }

    private void updateDust(int place) {
        int direct = reach.dust.get(place).loss() == 0 ? levels[sourcePlace] : 0;
        int level = Math.max(Math.max(background[place], direct), strongest(dustReads[place]) - 1);
        if (level != levels[place]) {
            levels[place] = level;
            send(updates[place]);
        }
    }

    private void note(int receiver, int change, boolean evenIfNone) {
        if (change == 0 && !evenIfNone) {
            return;
        }
        if (size == heard.length) {
            heard = Arrays.copyOf(heard, 2 * size);
            changes = Arrays.copyOf(changes, 2 * size);
        }
        heard[size] = receiver;
        changes[size++] = change;
    }

    /** Keeps the order only among rivals, and joins the steps of one pin that no rival comes between. */
    private int[] events() {
        int[] events = new int[size];
        int count = 0;
        for (int first = 0; first < receivers.length; first++) {
            int rivalry = receivers[first].rivalry;
            if (first > 0 && receivers[first - 1].rivalry == rivalry) {
                continue;
            }
            for (int i = 0; i < size; i++) {
                Receiver receiver = receivers[heard[i]];
                if (receiver.rivalry != rivalry) {
                    continue;
                }
                boolean onePin = receiver.back.loss == Reach.UNREACHED || receiver.side.loss == Reach.UNREACHED;
                boolean joins =
                        onePin && !receiver.touchy && count > 0 && Waves.receiver(events[count - 1]) == receiver.number;
                int earlier = joins ? Waves.change(events[--count]) : 0;
                events[count++] = Waves.event(receiver.number, earlier + changes[i]);
            }
        }
        return Arrays.copyOf(events, count);
    }

    private int strongest(int[] places) {
        int strongest = 0;
        for (int place : places) {
            strongest = Math.max(strongest, levels[place]);
        }
        return strongest;
    }

    private Node dustAt(int place) {
        return reach.netlist.node(reach.dust.get(place).node());
    }

    private static int[] local(int[] entries, Map<Integer, Integer> places, int limit) {
        int[] found = new int[entries.length];
        int count = 0;
        for (int entry : entries) {
            Integer place = places.get(Node.receiver(entry));
            if (place != null && place < limit) {
                found[count++] = place;
            }
        }
        return Arrays.copyOf(found, count);
    }
}
