import{NATURALS as M,cardValues as S,groupValue as I}from"../engine/cards.js";import{faultsOfMelds as R}from"../engine/meld_faults.js";import{bonusFor as C,bonusForLaying as h,isWild as u}from"../engine/melds.js";import{countOf as L,sum as N}from"../engine/scoring.js";import{capital as v,counted as g,signed as x}from"../engine/words.js";import{html as i,nothing as p}from"../shared/html.js";import{booksIn as A,unlistedBooks as F,whatItReplaces as K}from"./form_link.js";import{changeKeys as P,padKeys as V}from"./keys.js";import{cardsOf as y,kindOfMeld as q}from"./list.js";import{cardsName as D,describeMeld as w,describePile as O,isGroup as f,meldName as E,shortName as T}from"./words.js";var G=3,m=[...M,"2","joker","black3","red3"],j={joker:["★","Joker"],red3:["3","♥"],black3:["3","♠"],wild:["★","Wild"]};function us(t){let{profile:s,list:o,says:e}=t,n=R(s,o.melds.map(y)),a=o.lot==="melded"?o.melds:[],r=Object.entries(o.piles[o.lot]).sort(([l],[c])=>m.indexOf(l)-m.indexOf(c)),d=J(t,n);return i`
    <div class="bar">
      <button class="back" type="button" aria-label="Back to the form" @click=${t.leave}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M15 5l-7 7 7 7" /></svg>
      </button>
      <h2 id="counter-title" tabindex="-1" autofocus><span class="unseen">Count cards: </span>${e.side}</h2>
      <span>${e.round}</span>
    </div>
    <div class="counter-body">
      <div class="segments">${k(t,"melded","On the table")}${k(t,"leftover","Left over")}</div>
      <div class="counted">
        <div class="tiles" role="group" aria-label="Counted so far">
          ${a.map((l,c)=>Q(t,l,c,n[c]))}
          ${r.map(([l,c])=>Y(t,l,c))}
          ${a.length||r.length?p:i`<p class="quiet">${W(t)}</p>`}
        </div>
      </div>
      <div class="remarks">${d.map(l=>i`<p class="warning">${l}</p>`)}</div>
      <div class="counter-keys">${Z(t)}${ss(t)}</div>
      <div class="action-bar">
        <p><b class="figure">${e.total}</b> <span class="quiet">${H(t)}</span></p>
        <button class="primary" type="button" @click=${t.finish}>Done</button>
      </div>
    </div>
    <p class="unseen" role="status">${[U(t),...d].filter(Boolean).join(". ")}</p>
  `}var k=({list:t,show:s},o,e)=>i`
  <button type="button" aria-pressed=${t.lot===o} @click=${()=>s({...t,lot:o,chosen:null})}>
    ${e}
  </button>
`;function W({profile:t,list:s}){return s.lot==="leftover"||s.pad==="cards"?"Take the cards as they come. There is no need to sort them.":`Tap the rank of each meld, below. It counts as a book of ${t.melds.book_size} unless you say otherwise.`}function J({profile:t,list:s,values:o},e){let n=s.lot==="melded",a=typeof s.chosen=="number"&&e[s.chosen]?s.chosen:e.findIndex(Boolean),r=C(t,"red_threes_caught")||n&&h(t,"red3");return[n&&a>=0?`${E(s.melds[a])}: ${e[a]}`:"",s.piles[s.lot].red3&&!r?"These rules give a red three no points here.":"",K(t,s,o),F(t,s,o)].filter(Boolean)}function U({profile:t,list:{chosen:s,melds:o,piles:e,lot:n}}){return s===null?"":typeof s=="number"?w(t,o[s]):O(s,e[n][s])}function H({profile:t,list:s,values:o}){if(s.lot==="leftover")return`${g(N(Object.values(s.piles.leftover)),"card")} left over`;let e=A(t,o);return[...t.books.filter(({key:r})=>L(e,r)).map(r=>`${e[r.key]} ${T(r)}`),`${o.melded||0} in cards`].join(", ")}function b(t,s=t==="red3"){let[o,e]=j[t]??[t,s?"♥":"♠"],n=`${s?"red":""} ${u(t)||t==="wild"?"wild":""}`;return i`<span class="face ${n}" aria-hidden="true"><b>${o}</b><span>${e}</span></span>`}var z=({list:t,show:s},o,e,n)=>i`
  <button
    class="tile"
    type="button"
    aria-label=${e}
    aria-pressed=${t.chosen===o}
    @click=${()=>s({...t,chosen:o})}
  >
    ${n}
  </button>
`;function Q(t,s,o,e){let{profile:n}=t,{book:a,isOpen:r}=q(n,s),d=y(s),l=s.rank==="3"?d[0]==="red3":a?.top_card==="red",c=i`<b>${s.size} cards</b>`;a&&(c=i`<b class="badge ${a.top_card??""}">${v(T(a))}</b>`),r&&(c=i`<b class="badge asks">Kind?</b>`);let _=i`
    ${b(s.rank==="wild"?"wild":d[0],l&&!u(d[0]))}
    <span class="about">
      ${c}
      ${(a||r)&&s.size!==n.melds.book_size?i`<span>${s.size} cards</span>`:p}
      ${s.rank==="straight"?i`<span>${d[0]} to ${d.at(-1)}</span>`:p}
      ${X(d.filter($=>u($)||$==="red3"&&!l))}
    </span>
    ${e?i`<b class="flag">!</b>`:p}
  `;return z(t,o,[w(n,s),e].filter(Boolean).join(". "),_)}function X(t){let s=e=>i`<i class=${e==="red3"?"red":"wild"}>${j[e]?.[0]??e}</i>`,o=e=>i`<span>${s(e)}×${t.filter(n=>n===e).length}</span>`;return i`<span class="pips">${t.length>G?[...new Set(t)].map(o):t.map(s)}</span>`}function Y(t,s,o){let{profile:e,list:n}=t,a=n.lot==="melded"&&h(e,s),r=a?null:I(s,S(e)[n.lot]),d=r===null?a?"laid":"caught":x((n.lot==="melded"?r:-r)*o),l=i`
    ${f(s)?p:b(s)}
    <span class="about">
      ${f(s)?v(D(s)):p}<b>${g(o,"card")}</b><span>${d}</span>
    </span>
  `;return z(t,s,O(s,o),l)}function Z(t){let s=P(t.profile,t.list);return s.length?i`
    <div class="changes">
      ${s.map(o=>B(t,o))}
      <button class="remove" type="button" @click=${t.remove}>Remove</button>
    </div>
  `:p}function ss(t){let s=V(t.profile,t.list);return["ranks","more","cards"].map(o=>o===s.id?B(t,s):p)}var B=(t,{id:s,title:o,keys:e})=>i`
  <div class="key-group for-${s}" role="group" aria-label=${o}>
    <p aria-hidden="true">${o}</p>
    <div class="keys">${e.map(n=>ts(t,n))}</div>
  </div>
`,ts=({show:t},{label:s,name:o,card:e,isChosen:n,next:a})=>i`
  <button
    type="button"
    aria-label=${o??s}
    aria-pressed=${n??p}
    ?disabled=${!a}
    @click=${()=>a&&t(a)}
  >
    ${e?b(e):s}
  </button>
`;export{us as counterView};
