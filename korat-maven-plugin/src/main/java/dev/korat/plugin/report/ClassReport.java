package dev.korat.plugin.report;

import com.google.gson.annotations.SerializedName;
import dev.korat.engine.model.Origins;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One entry of {@code classes} in report.json; docs/report.md explains each member.
 *
 * @param built each way and reason once, since they may differ between targets
 * @param walked the walk that went furthest
 */
public record ClassReport(
    @SerializedName("class") String className,
    List<Built> built,
    Origins.@Nullable Walked walked,
    Origins.@Nullable Compared compared,
    List<String> notes) {

  public boolean isBuiltByCalls() {
    return built.stream().anyMatch(each -> each.by() == Built.By.CALLS);
  }
}
