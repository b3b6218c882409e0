import{NATURALS as M,cardValues as S,groupValue as I}from"../engine/cards.js";import{faultsOfMelds as R}from"../engine/meld_faults.js";import{bonusFor as C,bonusForLaying as k,isWild as u}from"../engine/melds.js";import{countOf as L,sum as N}from"../engine/scoring.js";import{capital as v,counted as g,signed as x}from"../engine/words.js";import{html as i,nothing as c}from"../shared/html.js";import{booksIn as A,whatItReplaces as F}from"./form_link.js";import{changeKeys as K,padKeys as P}from"./keys.js";import{cardsOf as y,kindOfMeld as V}from"./list.js";import{cardsName as q,describeMeld as w,describePile as O,isGroup as f,meldName as D,shortName as T}from"./words.js";var E=3,m=[...M,"2","joker","black3","red3"],j={joker:["★","Joker"],red3:["3","♥"],black3:["3","♠"],wild:["★","Wild"]};function cs(t){let{profile:s,list:o,says:e}=t,n=R(s,o.melds.map(y)),a=o.lot==="melded"?o.melds:[],r=Object.entries(o.piles[o.lot]).sort(([l],[p])=>m.indexOf(l)-m.indexOf(p)),d=W(t,n);return i`
    <div class="bar">
      <button class="back" type="button" aria-label="Back to the form" @click=${t.leave}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M15 5l-7 7 7 7" /></svg>
      </button>
      <h2 id="counter-title" tabindex="-1" autofocus><span class="unseen">Count cards: </span>${e.side}</h2>
      <span>${e.round}</span>
    </div>
    <div class="counter-body">
      <div class="segments">${h(t,"melded","On the table")}${h(t,"leftover","Left over")}</div>
      <div class="counted">
        <div class="tiles" role="group" aria-label="Counted so far">
          ${a.map((l,p)=>H(t,l,p,n[p]))}
          ${r.map(([l,p])=>X(t,l,p))}
          ${a.length||r.length?c:i`<p class="quiet">${G(t)}</p>`}
        </div>
      </div>
      <div class="remarks">${d.map(l=>i`<p class="warning">${l}</p>`)}</div>
      <div class="counter-keys">${Y(t)}${Z(t)}</div>
      <div class="action-bar">
        <p><b class="figure">${e.total}</b> <span class="quiet">${U(t)}</span></p>
        <button class="primary" type="button" @click=${t.finish}>Done</button>
      </div>
    </div>
    <p class="unseen" role="status">${[J(t),...d].filter(Boolean).join(". ")}</p>
  `}var h=({list:t,show:s},o,e)=>i`
  <button type="button" aria-pressed=${t.lot===o} @click=${()=>s({...t,lot:o,chosen:null})}>
    ${e}
  </button>
`;function G({profile:t,list:s}){return s.lot==="leftover"||s.pad==="cards"?"Take the cards as they come. There is no need to sort them.":`Tap the rank of each meld, below. It counts as a book of ${t.melds.book_size} unless you say otherwise.`}function W({profile:t,list:s,values:o},e){let n=s.lot==="melded",a=typeof s.chosen=="number"&&e[s.chosen]?s.chosen:e.findIndex(Boolean),r=C(t,"red_threes_caught")||n&&k(t,"red3");return[n&&a>=0?`${D(s.melds[a])}: ${e[a]}`:"",s.piles[s.lot].red3&&!r?"These rules give a red three no points here.":"",F(t,s,o)].filter(Boolean)}function J({profile:t,list:{chosen:s,melds:o,piles:e,lot:n}}){return s===null?"":typeof s=="number"?w(t,o[s]):O(s,e[n][s])}function U({profile:t,list:s,values:o}){if(s.lot==="leftover")return`${g(N(Object.values(s.piles.leftover)),"card")} left over`;let e=A(t,o);return[...t.books.filter(({key:r})=>L(e,r)).map(r=>`${e[r.key]} ${T(r)}`),`${o.melded||0} in cards`].join(", ")}function b(t,s=t==="red3"){let[o,e]=j[t]??[t,s?"♥":"♠"],n=`${s?"red":""} ${u(t)||t==="wild"?"wild":""}`;return i`<span class="face ${n}" aria-hidden="true"><b>${o}</b><span>${e}</span></span>`}var z=({list:t,show:s},o,e,n)=>i`
  <button
    class="tile"
    type="button"
    aria-label=${e}
    aria-pressed=${t.chosen===o}
    @click=${()=>s({...t,chosen:o})}
  >
    ${n}
  </button>
`;function H(t,s,o,e){let{profile:n}=t,{book:a,isOpen:r}=V(n,s),d=y(s),l=s.rank==="3"?d[0]==="red3":a?.top_card==="red",p=i`<b>${s.size} cards</b>`;a&&(p=i`<b class="badge ${a.top_card??""}">${v(T(a))}</b>`),r&&(p=i`<b class="badge asks">Kind?</b>`);let B=i`
    ${b(s.rank==="wild"?"wild":d[0],l&&!u(d[0]))}
    <span class="about">
      ${p}
      ${(a||r)&&s.size!==n.melds.book_size?i`<span>${s.size} cards</span>`:c}
      ${s.rank==="straight"?i`<span>${d[0]} to ${d.at(-1)}</span>`:c}
      ${Q(d.filter($=>u($)||$==="red3"&&!l))}
    </span>
    ${e?i`<b class="flag">!</b>`:c}
  `;return z(t,o,[w(n,s),e].filter(Boolean).join(". "),B)}function Q(t){let s=e=>i`<i class=${e==="red3"?"red":"wild"}>${j[e]?.[0]??e}</i>`,o=e=>i`<span>${s(e)}×${t.filter(n=>n===e).length}</span>`;return i`<span class="pips">${t.length>E?[...new Set(t)].map(o):t.map(s)}</span>`}function X(t,s,o){let{profile:e,list:n}=t,a=n.lot==="melded"&&k(e,s),r=a?null:I(s,S(e)[n.lot]),d=r===null?a?"laid":"caught":x((n.lot==="melded"?r:-r)*o),l=i`
    ${f(s)?c:b(s)}
    <span class="about">
      ${f(s)?v(q(s)):c}<b>${g(o,"card")}</b><span>${d}</span>
    </span>
  `;return z(t,s,O(s,o),l)}function Y(t){let s=K(t.profile,t.list);return s.length?i`
    <div class="changes">
      ${s.map(o=>_(t,o))}
      <button class="remove" type="button" @click=${t.remove}>Remove</button>
    </div>
  `:c}function Z(t){let s=P(t.profile,t.list);return["ranks","more","cards"].map(o=>o===s.id?_(t,s):c)}var _=(t,{id:s,title:o,keys:e})=>i`
  <div class="key-group for-${s}" role="group" aria-label=${o}>
    <p aria-hidden="true">${o}</p>
    <div class="keys">${e.map(n=>ss(t,n))}</div>
  </div>
`,ss=({show:t},{label:s,name:o,card:e,isChosen:n,next:a})=>i`
  <button
    type="button"
    aria-label=${o??s}
    aria-pressed=${n??c}
    ?disabled=${!a}
    @click=${()=>a&&t(a)}
  >
    ${e?b(e):s}
  </button>
`;export{cs as counterView};
