var n=document.getElementById("connection");function e(t){n.textContent!==t&&(n.textContent=t)}export{e as say};
