package dev.lamplighter.web;

import dev.lamplighter.testing.Tools;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.support.ui.WebDriverWait;

/** Real Chromium, worked as a person would: by what is written on the page. */
final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Duration GLANCE = Duration.ofMillis(50);

    private final ChromeDriver driver;

    Browser(Path downloads) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(Tools.require("chromium").toFile())
                // CI runs as root in a container, with no sandbox to be had and no graphics card.
                .addArguments("--headless", "--no-sandbox", "--disable-dev-shm-usage", "--window-size=1280,800")
                .addArguments("--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu-compositing")
                .addArguments("--disable-accelerated-2d-canvas", "--force-prefers-reduced-motion", "--accept-lang=en")
                .addArguments("--disable-background-networking", "--disable-component-update")
                .setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(Tools.require("chromedriver").toFile())
                .build();
        this.driver = new ChromeDriver(service, options);
    }

    void visit(String address) {
        driver.get("about:blank");
        driver.get(address);
        driver.setPermission("clipboard-read", "granted");
        find(".top");
    }

    void reload() {
        driver.navigate().refresh();
    }

    String address() {
        return String.valueOf(driver.getCurrentUrl());
    }

    /** Waits for an element that can be seen. */
    WebElement find(String selector) {
        return find(By.cssSelector(selector));
    }

    WebElement field(String label) {
        return find(":is(input, textarea, output)[aria-label='" + label + "']");
    }

    String valueOf(String label) {
        return String.valueOf(field(label).getDomProperty("value"));
    }

    /** Clicks the button with this text or title. */
    void click(String label) {
        find(By.xpath("//button[text()='%1$s' or starts-with(@title, '%1$s')]".formatted(label)))
                .click();
    }

    void see(String text) {
        await("the page to say " + text, () -> shownText().contains(text));
    }

    void await(String what, BooleanSupplier condition) {
        patiently(what).until(unused -> condition.getAsBoolean());
    }

    void press(CharSequence... keys) {
        driver.switchTo().activeElement().sendKeys(keys);
    }

    /** Drags between two points, each given in pixels from the middle of an element. */
    void drag(WebElement element, int fromX, int fromY, int toX, int toY) {
        new Actions(driver, Duration.ZERO)
                .moveToElement(element, fromX, fromY)
                .clickAndHold()
                .moveToElement(element, toX, toY)
                .release()
                .perform();
    }

    void paste(WebElement target, String text) {
        target.click();
        driver.executeScript("return navigator.clipboard.writeText(arguments[0])", text);
        target.sendKeys(Keys.chord(Keys.CONTROL, "v"));
    }

    String clipboard() {
        return String.valueOf(driver.executeScript("return navigator.clipboard.readText()"));
    }

    /** WebDriver cannot drag from the desktop, so the files go by way of an input, and then into a drop. */
    void drop(Path... files) {
        driver.executeScript(
                "document.body.append(Object.assign(document.createElement('input'), {type: 'file', multiple: true, id: 'desk'}))");
        find("#desk")
                .sendKeys(String.join(
                        "\n", Arrays.stream(files).map(Path::toString).toList()));
        driver.executeScript("""
                const dataTransfer = new DataTransfer();
                for (const file of document.getElementById("desk").files) dataTransfer.items.add(file);
                document.getElementById("desk").remove();
                document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
                """);
    }

    /** What has gone wrong since the last call, such as a script error or a breach of the security policy. */
    List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().equals(Level.SEVERE))
                .map(LogEntry::getMessage)
                // The browser logs each refusal by the server, which the page shows as it should.
                .filter(message -> !(message.contains("/api/") && message.contains("Failed to load resource")))
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }

    private WebElement find(By locator) {
        return patiently(locator.toString())
                .until(page -> page.findElements(locator).stream()
                        .filter(WebElement::isDisplayed)
                        .findFirst()
                        .orElse(null));
    }

    private WebDriverWait patiently(String what) {
        WebDriverWait wait = new WebDriverWait(driver, PATIENCE, GLANCE);
        wait.ignoring(StaleElementReferenceException.class).withMessage(() -> what + ", on:\n" + shownText());
        return wait;
    }

    private String shownText() {
        return String.valueOf(driver.executeScript("return document.body.innerText"));
    }
}
