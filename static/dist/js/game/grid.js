import{formatNumber as f,joined as S,signed as C}from"../engine/words.js";import{html as i}from"../shared/html.js";import{chip as k,slotUrl as D}from"./board_parts.js";var g=4;function q({rounds:t,cards:s,game:l},e){if(!t.length)return"";let c=l.totals_only?"":"Round",$=s.length<=2,p=({name:n,side:o})=>({text:n,colour:`colour-${o.position}`});function b({number:n,opening:o}){return l.totals_only?{text:"Total"}:{text:n,note:typeof o=="number"?`open ${f(o)}`:""}}function v({number:n,cells:o},{side:r}){let u=o.find(N=>N.side===r);if(!u)return null;let{tally:a,score:d}=u,m=d?f(d.total):"",w=a?a.went_out?"out":a.partial?"so far":"":"Not yet",y=a&&l.entries[`${n}/${r.id}`].odd?"Check":"",h=$&&d?L(d):"",A=`${S([r.name,m,w,y,h]," ")}, round ${n}`;return i`<a id="score-${n}-${r.id}" href="${D(e,n,r)}working/" aria-label=${A}>
      <b class=${m.length>6?"long":""}>${m}</b>
      ${k(w)}${k(y,"red")}${h?i`<small>${h}</small>`:""}
    </a>`}function O(){let n=t.map(o=>({label:b(o),cells:s.map(r=>v(o,r))}));return _("sides-across",c,s.map(p),n)}function R(n,o){let r=t.slice(o*g,(o+1)*g),u=s.map(a=>({label:p(a),cells:r.map(d=>v(d,a))}));return _("sides-down",c,r.map(b),u.filter(({cells:a})=>a.some(Boolean)))}return i`<section id="rounds" class="card rounds" aria-label="Rounds">
    ${$?O():Array.from({length:Math.ceil(t.length/g)},R)}
    <p class="quiet">Tap a score to see ${e.may_score?"or fix it":"its breakdown"}.</p>
  </section>`}var _=(t,s,l,e)=>i`<div class="grid ${t} of-${l.length}">
    <div class="grid-row head" aria-hidden="true">
      <p class="grid-label">${s}</p>
      <div class="cells">${l.map(c=>x(c,""))}</div>
    </div>
    ${e.map(({label:c,cells:$})=>i`<div class="grid-row">
        ${x(c,"grid-label")}
        <div class="cells">${$.map(p=>p??i`<span></span>`)}</div>
      </div>`)}
  </div>`,x=({text:t,note:s,colour:l},e)=>i`<p class="${e} ${l}"><b>${t}</b> <small>${s}</small></p>`;function L({base:t,count:s,adjustment:l}){if(t===null||s===null)return"";let e=`base ${f(t)}, count ${f(s)}`;return l?`${e}, adjusted ${C(l)}`:e}export{q as roundsGrid};
