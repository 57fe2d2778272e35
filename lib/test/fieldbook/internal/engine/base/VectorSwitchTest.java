package fieldbook.internal.engine.base;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A vector loop is found by its name, so a rename must not quietly switch it off. */
class VectorSwitchTest {
  private interface Step {}

  private static final Step PLAIN = new Step() {};

  private static VectorSwitch<Step> named(String vectorName) {
    return new VectorSwitch<>(Step.class, PLAIN, vectorName, () -> step -> {});
  }

  @ParameterizedTest
  @ValueSource(strings = {"NoSuchClass.LOOP", "Dice.NO_SUCH_FIELD"})
  void aStaleNameFails(String name) {
    assertThatThrownBy(named(name)::vectorVersion)
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining(name);
  }

  @Test
  void aLoopMayHaveNoVectorVersion() {
    assertThat(named(null).vectorVersion()).isEmpty();
  }
}
