package dev.korat.plugin.report;

import com.google.gson.annotations.SerializedName;
import dev.korat.engine.model.Picture;
import java.util.List;

/** The smallest structures of a class that its invariant accepts. */
public record Gallery(@SerializedName("class") String className, List<Picture> structures) {}
