import{element as o}from"../dom.js";function n(e,r){return e.querySelector(".notice")?.remove(),o("p",{className:"notice error",role:"alert"},r)}export{n as refusalIn};
