package dev.korat.plugin.page;

import com.google.gson.Gson;
import com.samskivert.mustache.Mustache;
import dev.korat.engine.model.Picture;
import dev.korat.plugin.report.Console;
import dev.korat.plugin.report.Report;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;

/** Fills the page's template, which escapes all that comes from the report. */
public final class Page {
  private static final String GRAPHVIZ = "/META-INF/maven/org.mvnpm.at.viz-js/viz/pom.properties";

  private static final Gson GSON = new Gson();

  /** Text of our own, which goes into the page as it is. */
  private record Asset(String text) {}

  private Page() {}

  /** Files in the report are relative to the base, and are read in the encoding. */
  public static void write(Report report, Path base, Charset encoding, Path file)
      throws IOException {
    PageView view =
        new PageView(report, String.valueOf(base.getFileName()), new Listings(base, encoding));
    Mustache.Compiler compiler =
        Mustache.compiler()
            .emptyStringIsFalse(true)
            .zeroIsFalse(true)
            .nullValue("")
            .withFormatter(Page::format)
            .withLoader(name -> new StringReader(resource(name + ".mustache")));
    Map<String, Object> assets =
        Map.of(
            "css",
            new Asset(resource("page.css")),
            "script",
            new Asset(resource("page.js")),
            "graphviz",
            new Asset(view.hasPictures() ? graphviz() : ""));
    try (Writer out = Files.newBufferedWriter(file)) {
      compiler.compile(resource("page.mustache")).execute(view, assets, out);
    }
  }

  private static CharSequence format(Object value) {
    if (value instanceof Picture picture) {
      return Console.printable(GSON.toJson(picture));
    }
    return value instanceof Long || value instanceof Integer
        ? String.format(Locale.ROOT, "%,d", ((Number) value).longValue())
        : value instanceof Asset asset ? asset.text() : Console.printable(value.toString());
  }

  private static String graphviz() throws IOException {
    Properties jar = new Properties();
    jar.load(new StringReader(resource(GRAPHVIZ)));
    return resource(
        "/META-INF/resources/_static/at/viz-js/viz/"
            + jar.getProperty("version")
            + "/dist/viz-global.js");
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
