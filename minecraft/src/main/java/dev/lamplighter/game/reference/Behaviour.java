package dev.lamplighter.game.reference;

import dev.lamplighter.rules.Grid;
import dev.lamplighter.rules.Kind;
import dev.lamplighter.rules.Part;
import dev.lamplighter.rules.Shapes;
import dev.lamplighter.world.Direction;

/** How one family of blocks reacts. This base class is a block that only keeps its shape and needs its support. */
class Behaviour {
    final World world;
    final Grid grid;
    final Updates updates;

    Behaviour(World world) {
        this.world = world;
        this.grid = world.grid;
        this.updates = world.updates;
    }

    /** A neighbour update: something near it, of the kind of {@code cause}, may have changed its power. */
    void updated(int cell, Part part, Part cause) {}

    /** A shape update: returns what the block becomes now that there is {@code neighbour} on that side. */
    Part reshaped(int cell, Part part, Direction side, Part neighbour) {
        return Shapes.reshaped(grid, cell, part, side, neighbour);
    }

    /** It has just been set, perhaps over another state of the same block. */
    void placed(int cell, Part part, Part old, boolean byPiston) {}

    /** It has just been replaced, perhaps by another state of the same block. */
    void removed(int cell, Part old, Part replacement, boolean byPiston) {}

    /** The tick that it scheduled. */
    void tick(int cell, Part part) {}

    /** A right click. */
    void use(int cell, Part part) {}

    /** A test holds a signal on it. */
    void drive(int cell, Part part, int strength) {
        if (!part.isReadable()) {
            throw new IllegalArgumentException(
                    Words.WORDS.message("undrivable", part.state().name()).toString());
        }
        world.write(cell, part.withDrive(strength));
        updates.comparatorsOf(cell, part);
    }

    static Behaviour of(Kind kind, World world) {
        return switch (kind) {
            case DUST -> new DustBehaviour(world);
            case TORCH -> new TorchBehaviour(world);
            case REPEATER -> new RepeaterBehaviour(world);
            case COMPARATOR -> new ComparatorBehaviour(world);
            case OBSERVER -> new ObserverBehaviour(world);
            case LEVER, BUTTON, LECTERN, TRIPWIRE_HOOK, LIGHTNING_ROD -> new SwitchBehaviour(world);
            case PLATE, TARGET, DAYLIGHT_DETECTOR -> new SensorBehaviour(world);
            case LAMP -> new LampBehaviour(world);
            case BULB -> new BulbBehaviour(world);
            case NOTE_BLOCK, BELL, HEAD -> new InstrumentBehaviour(world);
            case DOOR, TRAPDOOR, GATE -> new DoorBehaviour(world);
            case PISTON -> new PistonBehaviour(world);
            case PISTON_HEAD -> new PistonHeadBehaviour(world);
            case MOVING_PISTON -> new MovingBehaviour(world);
            case HOPPER -> new HopperBehaviour(world);
            case DROPPER, DISPENSER, CRAFTER -> new DropperBehaviour(world);
            case RAIL, POWERED_RAIL, DETECTOR_RAIL -> new RailBehaviour(world);
            case LEAVES -> new LeavesBehaviour(world);
            case SCAFFOLDING -> new ScaffoldingBehaviour(world);
            case COMPOSTER -> new ComposterBehaviour(world);
            case FALLING -> new FallingBehaviour(world);
            case TNT, COMMAND_BLOCK, UNKNOWN -> new UnmodelledBehaviour(world);
            default -> new Behaviour(world);
        };
    }
}
