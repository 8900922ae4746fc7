package dev.lamplighter.pipes;

import java.util.List;
import java.util.Optional;

/**
 * The tiles that could be the erased one.
 *
 * @param answers each single tile that makes the map whole; failing any, the one that closes every open end
 * @param whole true if there are answers and they make the map whole; false if there are none, or one leaves a ring
 */
public record Solution(List<Answer> answers, boolean whole) {
    /** Copies the list. */
    public Solution {
        answers = List.copyOf(answers);
    }

    /** Returns the judge's answer, if there is exactly one. */
    public Optional<Answer> answer() {
        return answers.size() == 1 ? Optional.of(answers.get(0)) : Optional.empty();
    }
}
