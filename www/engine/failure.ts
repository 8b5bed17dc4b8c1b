/** Replaces the page with a message. Plain DOM, since nothing else may be working. */
export function showFailure(title: string, detail: string): void {
  const element = (tag: string, textContent: string): HTMLElement =>
    Object.assign(document.createElement(tag), { textContent });
  const message = element("p", detail);
  message.setAttribute("role", "alert");
  const retry = element("button", "Try again");
  retry.onclick = () => location.reload();
  const main = element("main", "");
  main.className = "failure";
  main.append(element("h1", title), message, retry);
  document.body.replaceChildren(main);
}
