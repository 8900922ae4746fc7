package dev.lamplighter.report;

import dev.lamplighter.text.Message;
import java.util.List;

/**
 * Whether a network works, and if not, why.
 *
 * @param summary the verdict in a sentence
 * @param findings the faults, the worst first
 */
public record Report(Message summary, List<Finding> findings) {
    /** Copies the list. */
    public Report {
        findings = List.copyOf(findings);
    }

    /** Returns true if no finding is an error. */
    public boolean ok() {
        return findings.stream().noneMatch(finding -> finding.severity() == Severity.ERROR);
    }
}
