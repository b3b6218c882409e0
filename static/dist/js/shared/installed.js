var a=()=>"standalone"in navigator&&navigator.standalone===!0||matchMedia("(display-mode: standalone)").matches;export{a as isInstalled};
