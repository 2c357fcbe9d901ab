package korat.finitization.impl;

import dev.korat.engine.finitization.Constant;
import dev.korat.engine.finitization.Scalar;
import dev.korat.engine.spec.FinitizationException;
import dev.korat.engine.spec.ValueSet;
import java.math.BigDecimal;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToIntFunction;
import korat.finitization.IBooleanSet;
import korat.finitization.IByteSet;
import korat.finitization.IDoubleSet;
import korat.finitization.IFloatSet;
import korat.finitization.IIntSet;
import korat.finitization.ILongSet;
import korat.finitization.IShortSet;

/** The values of a primitive field. The user sees it through the one interface of its type. */
final class PrimitiveSet extends FieldDomain
    implements IBooleanSet, IByteSet, IShortSet, IIntSet, ILongSet, IFloatSet, IDoubleSet {
  private final Set<Object> values = new LinkedHashSet<>();

  PrimitiveSet(Class<?> type) {
    super(type);
    if (type == boolean.class) {
      values.addAll(List.of(false, true));
    }
  }

  PrimitiveSet range(Number min, Number step, Number max) {
    BigDecimal from = new BigDecimal(min.toString());
    BigDecimal by = new BigDecimal(step.toString());
    BigDecimal to = new BigDecimal(max.toString());
    if (by.signum() <= 0) {
      throw FinitizationException.here("the step of a range must be positive.");
    }
    if (to.subtract(from).compareTo(by.multiply(BigDecimal.valueOf(ValueSet.MAX_CONSTANTS))) >= 0) {
      throw FinitizationException.here(
          "a range may have at most " + ValueSet.MAX_CONSTANTS + " values.");
    }
    Scalar scalar = Objects.requireNonNull(Scalar.of(getClassOfField()));
    for (BigDecimal value = from; value.compareTo(to) <= 0; value = value.add(by)) {
      Constant constant =
          scalar.isFloating()
              ? scalar.floating(value.doubleValue(), 0)
              : scalar.constant(value.longValue(), 0);
      values.add(Objects.requireNonNull(constant.reference()));
    }
    return this;
  }

  @Override
  ValueSet values(ToIntFunction<ClassDomain> numbers, boolean sharedArrays) {
    return ValueSet.of(List.copyOf(values), List.of(), List.of(), List.of());
  }

  @Override
  public int getNumberOfElements() {
    return values.size();
  }

  @Override
  public void addRange(byte min, byte step, byte max) {
    range(min, step, max);
  }

  @Override
  public void addRange(short min, short step, short max) {
    range(min, step, max);
  }

  @Override
  public void addRange(int min, int step, int max) {
    range(min, step, max);
  }

  @Override
  public void addRange(long min, long step, long max) {
    range(min, step, max);
  }

  @Override
  public void addRange(float min, float step, float max) {
    range(min, step, max);
  }

  @Override
  public void addRange(double min, double step, double max) {
    range(min, step, max);
  }

  @Override
  public void addByte(byte value) {
    values.add(value);
  }

  @Override
  public void removeByte(byte value) {
    values.remove(value);
  }

  @Override
  public void addShort(short value) {
    values.add(value);
  }

  @Override
  public void removeShort(short value) {
    values.remove(value);
  }

  @Override
  public void addInt(int value) {
    values.add(value);
  }

  @Override
  public void removeInt(int value) {
    values.remove(value);
  }

  @Override
  public void addLong(long value) {
    values.add(value);
  }

  @Override
  public void removeLong(long value) {
    values.remove(value);
  }

  @Override
  public void addFloat(float value) {
    values.add(value);
  }

  @Override
  public void removeFloat(float value) {
    values.remove(value);
  }

  @Override
  public void addDouble(double value) {
    values.add(value);
  }

  @Override
  public void removeDouble(double value) {
    values.remove(value);
  }
}
