// Moves an invitation from the address into the form. Left there, it would follow the redirect.

function takeInvitation() {
  const invitation = location.hash.slice(1) || history.state?.invitation;
  const box = document.querySelector("#join [name=invitation]");
  if (!invitation || (!location.hash && box.value)) return;
  history.replaceState({ invitation }, "", location.pathname);
  box.value = invitation;
  document.getElementById("paste-box").hidden = true;
  document.getElementById("invited").hidden = false;
}

takeInvitation();
addEventListener("hashchange", takeInvitation);
