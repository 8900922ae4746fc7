package dev.lamplighter.cli;

/** Where the process starts. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        System.exit(run(Terminal.system(), args));
    }

    static int run(Terminal terminal, String... args) {
        try {
            return Lamplighter.execute(terminal, args);
        } catch (RuntimeException | Error e) {
            return Failure.report(terminal, e);
        } finally {
            terminal.out().flush();
            terminal.err().flush();
        }
    }
}
