package dev.korat.plugin.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.korat.plugin.Workspace;
import dev.korat.plugin.report.Gallery;
import dev.korat.plugin.report.Report;
import dev.korat.plugin.report.TargetReport;
import dev.korat.plugin.report.TargetReport.Status;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;

/**
 * Opens pages in headless Chromium. Without {@code chromedriver} it is skipped, unless {@code CI}
 * is set.
 */
class BrowserTest {
  @TempDir static Path folder;
  private static ChromeDriver browser;
  private static Workspace module;
  private static Report report;

  @BeforeAll
  static void start() throws Exception {
    Optional<File> driver =
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .map(path -> new File(path, "chromedriver"))
            .filter(File::canExecute)
            .findFirst();
    assumeTrue(
        driver.isPresent() || System.getenv("CI") != null, "chromedriver is not on the path");
    ChromeOptions options =
        new ChromeOptions()
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--window-size=1100,900");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox"); // Chromium does not start as root with it.
    }
    browser =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(driver.orElseThrow()).build(),
            options);
    browser.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
    module = RingModule.in(folder.resolve("ring"));
    report = module.generate(RingModule.SETTINGS);
  }

  @AfterAll
  static void quit() {
    if (browser != null) {
      browser.quit();
    }
  }

  @AfterEach
  void thePageLoadedNothingAndLoggedNothing() {
    assertThat(browser.executeScript("return performance.getEntriesByType('resource').length"))
        .isEqualTo(0L);
    assertThat(browser.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
  }

  private static WebElement find(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  private static Object count(String selector) {
    return browser.executeScript("return document.querySelectorAll(arguments[0]).length", selector);
  }

  private static void open(List<TargetReport> targets, List<Gallery> galleries) throws IOException {
    Path page = Files.createTempFile(folder, "page", ".html");
    Report part =
        new Report(
            Report.FORMAT_VERSION,
            targets,
            List.of(),
            List.of(),
            List.of(),
            galleries,
            report.sources(),
            report.classes());
    Page.write(part, module.project().base(), StandardCharsets.UTF_8, page);
    browser.get(page.toUri().toString());
  }

  @Test
  void aViolationComesFirstWithItsClauseAndItsCycleDrawn() {
    browser.get(module.project().page().toUri().toString());

    assertThat(find("h2").getText()).isEqualTo("Violations");
    assertThat(find(".violation .broken").getText()).contains("invariant isRing();");
    assertThat(find(".picture svg").findElements(By.cssSelector(".edge"))).hasSize(6);
    assertThat(find("[data-before] svg").getAttribute("outerHTML"))
        .contains("#ffd8a8", "#b2f2bb", "#d9480f");
    assertThat(find("#gaps").getText())
        .contains("Ring.never(int)", "size > 1000 was never true", "assert size >= 0");
  }

  @Test
  void markupInAValueStaysText() {
    browser.get(module.project().page().toUri().toString());

    assertThat(find("[data-before] svg").getText()).contains("</script><img src=x> & \\N");
    assertThat(find(".message").getText()).contains("</script><img src=x>");
    assertThat(count("img")).isEqualTo(0L);
  }

  @Test
  void aPassShowsItsHypothesisItsStructuresAndItsCoverage() throws IOException {
    open(report.with(Status.PASSED), report.galleries());
    find(".target:nth-of-type(2) summary").click();
    find(".source summary").click();

    assertThat(count(".violation")).isEqualTo(0L);
    assertThat(find(".target[open]").getText())
        .contains("valid inputs with up to", "stopped growing at scope 2");
    assertThat(find(".gallery svg").getText()).contains("size = 0");
    assertThat(find(".source .partly").getText()).contains(" of ", " branches");
  }

  @Test
  void ofAThousandTargetsOnlyThePicturesInViewAreLaidOut() throws IOException {
    List<TargetReport> targets =
        new ArrayList<>(Collections.nCopies(100, report.with(Status.VIOLATED).get(0)));
    targets.addAll(Collections.nCopies(900, report.with(Status.PASSED).get(1)));
    open(targets, Collections.nCopies(100, report.galleries().get(0)));

    assertThat(find(".picture svg").isDisplayed()).isTrue();
    assertThat((Long) count(".picture svg")).isLessThan(20);
    assertThat(count(".target:not([hidden])")).isEqualTo(1000L);
    find("#filter").sendKeys("violated");
    assertThat(count(".target:not([hidden])")).isEqualTo(100L);
  }
}
