import{formatNumber as l,joined as o}from"../engine/words.js";import{html as h}from"../shared/html.js";import{deal as f,icon as g,onward as v,sideCard as u}from"./board_parts.js";var _=(n,s,e)=>h`<div class="big">
    <div id="far" class="half far" aria-hidden="true"></div>
    <div id="near" class="half">
      <div class="bar">
        <h1 id="board-heading" tabindex="-1">
          ${n.won_by?g("trophy"):""} ${n.result||n.heading} <span>${n.won_by}</span>
        </h1>
        <nav aria-label="Big board">${e} <a id="close" href=${s.url}>Close</a></nav>
      </div>
      ${n.dealing?f(n):""}
      <div class="big-sides of-${n.cards.length}">${n.cards.map(a=>u(n,s,a))}</div>
    </div>
    ${n.is_open?"":v(s)}
  </div>`;function A(n){let{cards:s,opening:e,dealing:a,result:r}=n,t=i=>typeof i=="number"?l(i):i,d=s.map(({name:i,total:m})=>`${i}, ${l(m)}`),p=e===null?s.map(i=>i.opening!==null&&`${i.name}, open with ${t(i.opening)}`):[`Open with ${t(e)}`],c=a?[...p,`${n.starter} starts`]:[],$=[...d,o([r,n.won_by]," ")||n.heading,...c];return`${o($,". ")}.`.replaceAll(" & "," and ").replaceAll("−","minus ")}export{_ as bigView,A as spokenBoard};
