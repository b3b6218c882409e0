import{formatNumber as l}from"../engine/words.js";import{html as n,nothing as h}from"../shared/html.js";var $={back:"M15 4l-8 8 8 8",dots:"M4 12a1 1 0 102 0 1 1 0 10-2 0m7 0a1 1 0 102 0 1 1 0 10-2 0m7 0a1 1 0 102 0 1 1 0 10-2 0",invite:"M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h2v2h-2zm6 0v.1M14 20v.1m4-.1h2v-2",print:"M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",share:"M12 15V3M8 7l4-4 4 4M7 11H4v10h16V11h-3",trophy:"M7 3h10v6c0 8-10 8-10 0zm0 2H3q0 6 4 6m10-6h4q0 6-4 6m-5 4v6m-4 0h8"},g=o=>n`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${$[o]} /></svg>`,d=({url:o},s,{id:t})=>`${o}rounds/${s}/${t}/`,a=(o,s="")=>o?n`<span class="chip ${s}">${o}</span> `:"",M=({links:o,csrf:s=""},t,i,{action:p=o[t],look:e="wide"}={})=>n`<form method="post" action=${p} data-change=${t}>
    <input type="hidden" name="csrfmiddlewaretoken" value=${s}><button class=${e}>${i}</button>
  </form>`,c=({opens_in_words:o},s)=>s===null?"":n`<p class="opening ${o?"in-words":""}">
        <span>Open with</span> <b>${typeof s=="number"?l(s):s}</b>
      </p>`,f=o=>n`<div class="hero deal">
    ${c(o,o.opening)}
    <div>
      <p id="starter" class="starter">${o.starter} starts</p>
      <p id="quota">${o.going_out}</p>
    </div>
  </div>`;function w(o,s,t){let{side:i,name:p,place:e}=t,r=t.in_play&&s.may_score&&d(s,s.roundOf?.(i)??o.round,i);return n`<section class="card side striped colour-${i.position}" data-side=${i.id}>
    ${e?n`<b class="place ${e===1?"gold":""}">${e}</b>`:""}
    <div class="who">
      <h2>${r?n`<a id="side-${i.id}" href=${r}>${p}</a>`:p}</h2>
      ${o.opening===null?c(o,t.opening):""}
      <p class="chips">
        ${t.progress?n`<span class="chip outline" data-progress>${t.progress}</span>`:""}
        ${a(t.rank_label,"gold")}${a(t.to_go,"outline")}
      </p>
    </div>
    <b class="total figure">${l(t.total)}</b>
  </section>`}var x=o=>o.onward?n`<div class="stack" .innerHTML=${o.onward}></div>`:h;export{$ as ICONS,a as chip,f as deal,g as icon,x as onward,M as postButton,w as sideCard,d as slotUrl};
