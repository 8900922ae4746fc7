package dev.lamplighter.web.builds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lamplighter.spec.Port;
import dev.lamplighter.world.Pos;
import java.util.List;
import org.junit.jupiter.api.Test;

class SpecTextTest {
    private static final Port CARRY = Port.of("carry", List.of(new Pos(1, 2, 3)));

    @Test
    void aNewPortFollowsTheOthersAndKeepsTheComments() {
        String spec = """
                ports:   # guessed
                    a:
                      - 0 0 0

                # My tests
                tests: []
                """;

        assertThat(SpecText.withPort(spec, CARRY)).isEqualTo("""
                        ports:   # guessed
                            a:
                              - 0 0 0
                            carry: 1 2 3

                        # My tests
                        tests: []
                        """);
    }

    @Test
    void aSpecWithoutPortsGetsTheKey() {
        assertThat(SpecText.withPort("", CARRY)).isEqualTo("ports:\n  carry: 1 2 3\n");
        assertThat(SpecText.withPort("tests: []", CARRY)).isEqualTo("ports:\n  carry: 1 2 3\ntests: []\n");
    }

    @Test
    void portsOnOneLineStayOnOneLine() {
        assertThat(SpecText.withPort("ports: {a: 0 0 0}", CARRY)).isEqualTo("ports: {carry: 1 2 3, a: 0 0 0}\n");
    }

    @Test
    void aNewTestFollowsTheOthersAtTheirIndent() {
        List<String> test = List.of("- name: b", "  always: a == 1");
        String ports = "ports: {a: 0 0 0}\n";
        String own = "tests:\n- {name: a, steps: [wait: 1rt]}\n";

        assertThat(SpecText.withTest(own + "\n# Mine\n" + ports, test))
                .isEqualTo(own + "- name: b\n  always: a == 1\n\n# Mine\n" + ports);
        assertThat(SpecText.withTest(ports, test))
                .isEqualTo(SpecText.withTest(ports + "tests: []", test))
                .isEqualTo(ports + "tests:\n  - name: b\n    always: a == 1\n");
        assertThatThrownBy(() -> SpecText.withTest(ports + "tests: [{name: a, steps: [wait: 1rt]}]", test))
                .hasMessageContaining("Add it under tests:");
    }

    @Test
    void aNameThatIsTakenOrIsNoNameIsRefused() {
        assertThatThrownBy(() -> SpecText.withPort("ports: {carry: 0 0 0}", CARRY))
                .hasMessageContaining("There is a port carry already");
        assertThatThrownBy(() -> SpecText.withPort("", Port.of("a: b", CARRY.positions())))
                .hasMessageContaining("cannot name a port");
    }

    @Test
    void anUnusualLayoutIsLeftToItsAuthor() {
        assertThatThrownBy(() -> SpecText.withPort("{\"ports\": {\"a\": \"0 0 0\"}}", CARRY))
                .hasMessageEndingWith("Add it under ports: as carry: 1 2 3");
    }
}
