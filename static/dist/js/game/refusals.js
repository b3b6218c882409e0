import{element as o}from"../dom.js";function c(r,t){r.querySelector(".notice")?.remove();let e=o("p",{className:"notice error"},t);return e.setAttribute("role","alert"),e}export{c as refusalIn};
