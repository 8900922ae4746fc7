package dev.lamplighter.engine.lanes;

/**
 * A truth that may be unknown in some lanes, as two formulas of a {@link Logic} that bound it. Where nothing is unknown
 * they are most often one formula, which then costs no more than a plain one.
 */
public record Trit(int surely, int possibly) {
    static final Trit NO = of(Logic.FALSE);
    static final Trit YES = of(Logic.TRUE);

    static Trit of(int formula) {
        return new Trit(formula, formula);
    }

    /** Unknown where the formula is true, and false elsewhere. */
    static Trit perhaps(int formula) {
        return new Trit(Logic.FALSE, formula);
    }

    Trit not() {
        return new Trit(Logic.not(possibly), Logic.not(surely));
    }

    boolean isNever() {
        return possibly == Logic.FALSE;
    }

    boolean is(Trit other) {
        return surely == other.surely && possibly == other.possibly;
    }
}
