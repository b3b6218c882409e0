import{part as t}from"../shared/page_parts.js";var n=JSON.parse(t("#given").textContent??"");export{n as given};
