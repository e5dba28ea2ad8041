// A browser that blocks site data throws at any use of its storage, where the app keeps its seat.
try {
  for (const storage of [localStorage, sessionStorage]) storage.getItem("forgebook:token");
} catch (error) {
  document.getElementById("no-storage")?.removeAttribute("hidden");
  throw error;
}
export {};
