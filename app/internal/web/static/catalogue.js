// Posts a click on a module without leaving the page, so that it stays scrolled to where it is. The forms also work without this.
document.addEventListener("submit", async (event) => {
  if (!event.target.matches(".wear")) return;
  event.preventDefault();
  const notice = document.getElementById("notice");
  const tell = (text, failed) => {
    notice.hidden = true;
    notice.offsetWidth; // starts its fading anew
    notice.textContent = text.charAt(0).toUpperCase() + text.slice(1);
    notice.className = failed ? "failed" : "";
    notice.hidden = false;
  };
  tell("Putting it on…", false);
  try {
    const response = await fetch(event.target.action, { method: "POST", headers: { Accept: "text/plain" } });
    tell(await response.text(), !response.ok);
  } catch {
    tell("The Pintuck that served this page has been closed.", true);
  }
});

// A new module is draped before it is photographed, so its picture is asked for again, less and less often.
for (const picture of document.querySelectorAll(".picture img[hidden]")) {
  const look = (wait) => {
    picture.hidden = !picture.naturalWidth;
    if (!picture.hidden || wait > 60000) return;
    setTimeout(() => {
      picture.onload = picture.onerror = () => look(1.3 * wait);
      picture.src = picture.src;
    }, wait);
  };
  look(1000);
}
