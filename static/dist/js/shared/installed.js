var a=()=>"standalone"in navigator&&navigator.standalone===!0,n=()=>a()||matchMedia("(display-mode: standalone)").matches;export{n as isInstalled,a as isInstalledOnIphone};
