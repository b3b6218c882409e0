import{waitingFor as w}from"../outbox.js";import{html as d}from"../shared/html.js";import{state as o}from"./live.js";import{isServed as r,source as p}from"./source.js";import{hasSharedScoring as c,ownSide as v,rememberOwnSide as a}from"./turns.js";var f=location.hash==="#own-side",g=f||o.has_guests,m=new Set(Object.keys(o.game?.entries??{}));function l(){for(let{slot:n}of w(p.key))m.add(n)}function b(){r()&&Object.keys(o.game.entries).some(i=>!m.has(i))&&!o.online&&!c()&&a(void 0)}function E({is_open:n,played:i},u){if(!n||!r()||o.online?.is_being_dealt||!(g||c()))return"";let s=v()?.id;function h(e){a(i.find(({id:t})=>t===Number(e.target.value))),u(e)}return d`<div id="own-side" class="field padded">
    <label for="own-side-choice">This phone scores for</label>
    <select id="own-side-choice" @change=${h}>
      <option value="" .selected=${!s}>Every side</option>
      ${i.map(({id:e,name:t})=>d`<option value=${e} .selected=${e===s}>Only ${t}</option>`)}
    </select>
  </div>`}l();document.addEventListener("outbox",l);document.addEventListener("served",b);f&&addEventListener("load",()=>document.getElementById("own-side-choice")?.focus());export{E as ownSideChoice};
