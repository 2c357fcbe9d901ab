package korat.finitization.impl;

import korat.finitization.IFinitization;
import korat.finitization.IFinitizationFactory;

/** Where a {@code finX} method gets its finitization. */
public class FinitizationFactory implements IFinitizationFactory {
  private static final FinitizationFactory INSTANCE = new FinitizationFactory();

  private FinitizationFactory() {}

  public static FinitizationFactory getInstance() {
    return INSTANCE;
  }

  public static IFinitization create(Class<?> root) {
    return new ClassicFinitization(root);
  }

  @Override
  public IFinitization createFinitization(Class<?> root) {
    return create(root);
  }
}
