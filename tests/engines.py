"""Real Firefox and WebKit, each as a tab that `walking` can drive."""

import contextlib
import os
import shutil
import socket
import subprocess

import tools

TOOLBARS = {"firefox": 86, "webkit": 38}  # pixels of the window that the page does not get
# Errors that nothing caught, which these drivers do not report by themselves.
WATCH = """() => {
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
}"""


class Tab:
    touch = False

    def visit(self, url):
        self.go(url)
        self.run(WATCH)

    @property
    def errors(self):
        return self.run("() => window.errors")


class Firefox(Tab):
    def __init__(self, driver):
        self.driver, self.go = driver, driver.navigate

    def run(self, function, argument=None):
        return self.driver.execute_script(f"return (\n{function}\n)(arguments[0])", [argument], sandbox=None)

    def press(self, x, y):
        self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"}).pointer_move(x, y).click().perform()


class WebKit(Tab):
    def __init__(self, driver):
        self.driver, self.go = driver, driver.get

    def run(self, function, argument=None):
        return self.driver.execute_script(f"return (\n{function}\n)(arguments[0])", argument)

    def press(self, x, y):
        from selenium.webdriver.common.actions.action_builder import ActionBuilder

        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()


@contextlib.contextmanager
def firefox(folder, width, height):
    from marionette_driver.marionette import Marionette

    path = tools.need(tools.firefox(), "Firefox is missing: install the package firefox-esr")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    driver = Marionette(bin=path, port=port, headless=True, workspace=str(folder), gecko_log=str(folder / "log"))
    try:
        driver.start_session()
        driver.set_window_rect(width=width, height=height + TOOLBARS["firefox"])
        yield Firefox(driver)
    finally:
        driver.cleanup()


@contextlib.contextmanager
def webkit(folder, width, height):
    from selenium import webdriver

    path = tools.need(tools.webkit(), "WebKit is missing: install the packages webkit2gtk-driver and xvfb")
    command = [shutil.which("Xvfb"), "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            service = webdriver.WebKitGTKService(path, env=os.environ | display, log_output=str(folder / "log"))
            with webdriver.WebKitGTK(service=service) as driver:
                driver.set_window_rect(width=width, height=height + TOOLBARS["webkit"])
                yield WebKit(driver)
        finally:
            screen.terminate()
