var e=document.querySelector(".rules-of-game .back");e&&document.referrer.startsWith(`${e.href}rounds/`)&&(e.href=document.referrer,e.setAttribute("aria-label","Back to scoring"));
