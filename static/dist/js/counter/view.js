import{NATURALS as S,cardValues as z,groupValue as I}from"../engine/cards.js";import{faultsOfMelds as R}from"../engine/meld_faults.js";import{bonusFor as C,bonusForLaying as k,isWild as u}from"../engine/melds.js";import{countOf as L,sum as N}from"../engine/scoring.js";import{capital as v,counted as g,signed as x}from"../engine/words.js";import{html as i,nothing as d}from"../shared/html.js";import{booksIn as A,whatItReplaces as F}from"./form_link.js";import{changeKeys as K,padKeys as P}from"./keys.js";import{cardsOf as y,kindOfMeld as V}from"./list.js";import{cardsName as q,describeMeld as w,describePile as O,isGroup as f,meldName as D,shortName as T}from"./words.js";var E=3,m=[...S,"2","joker","black3","red3"],j={joker:["★","Joker"],red3:["3","♥"],black3:["3","♠"],wild:["★","Wild"]};function ct(o){let{profile:t,list:s,says:e}=o,n=R(t,s.melds.map(y)),a=s.lot==="melded"?s.melds:[],r=Object.entries(s.piles[s.lot]).sort(([l],[c])=>m.indexOf(l)-m.indexOf(c)),p=W(o,n);return i`
    <div class="bar">
      <button class="back" type="button" aria-label="Back to the form" @click=${o.leave}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M15 5l-7 7 7 7" /></svg>
      </button>
      <h2 id="counter-title" tabindex="-1" autofocus><span class="unseen">Count cards: </span>${e.side}</h2>
      <span>${e.round}</span>
    </div>
    <div class="counter-body">
      <div class="segments">${h(o,"melded","On the table")}${h(o,"leftover","Left over")}</div>
      <div class="counted">
        <div class="tiles" role="group" aria-label="Counted so far">
          ${a.map((l,c)=>H(o,l,c,n[c]))}
          ${r.map(([l,c])=>X(o,l,c))}
          ${a.length||r.length?d:i`<p class="quiet">${G(o)}</p>`}
        </div>
      </div>
      <div class="remarks">${p.map(l=>i`<p class="warning">${l}</p>`)}</div>
      <div class="counter-keys">${Y(o)}${Z(o)}</div>
      <div class="action-bar">
        <p><b class="figure">${e.total}</b> <span class="quiet">${U(o)}</span></p>
        <button class="primary" type="button" @click=${o.finish}>Done</button>
      </div>
    </div>
    <p class="unseen" role="status">${[J(o),...p].filter(Boolean).join(". ")}</p>
  `}var h=({list:o,show:t},s,e)=>i`
  <button type="button" aria-pressed=${o.lot===s} @click=${()=>t({...o,lot:s,chosen:null})}>
    ${e}
  </button>
`;function G({profile:o,list:t}){return t.lot==="leftover"||t.pad==="cards"?"Take the cards as they come. There is no need to sort them.":`Tap the rank of each meld, below. It counts as a book of ${o.melds.book_size} unless you say otherwise.`}function W({profile:o,list:t,values:s},e){let n=t.lot==="melded",a=typeof t.chosen=="number"&&e[t.chosen]?t.chosen:e.findIndex(Boolean),r=C(o,"red_threes_caught")||n&&k(o,"red3");return[n&&a>=0?`${D(t.melds[a])}: ${e[a]}`:"",t.piles[t.lot].red3&&!r?"These rules give a red three no points here.":"",F(o,t,s)].filter(Boolean)}function J({profile:o,list:{chosen:t,melds:s,piles:e,lot:n}}){return t===null?"":typeof t=="number"?w(o,s[t]):O(t,e[n][t])}function U({profile:o,list:t,values:s}){if(t.lot==="leftover")return`${g(N(Object.values(t.piles.leftover)),"card")} left over`;let e=A(o,s);return[...o.books.filter(({key:a})=>L(e,a)).map(a=>`${e[a.key]} ${T(a)}`),`${s.melded||0} in cards`].join(", ")}function $(o,t=o==="red3"){let[s,e]=j[o]??[o,t?"♥":"♠"],n=`${t?"red":""} ${u(o)||o==="wild"?"wild":""}`;return i`<span class="face ${n}" aria-hidden="true"><b>${s}</b><span>${e}</span></span>`}var _=({list:o,show:t},s,e,n)=>i`
  <button
    class="tile"
    type="button"
    aria-label=${e}
    aria-pressed=${o.chosen===s}
    @click=${()=>t({...o,chosen:s})}
  >
    ${n}
  </button>
`;function H(o,t,s,e){let{profile:n}=o,{book:a,isOpen:r}=V(n,t),p=y(t),l=t.rank==="3"?p[0]==="red3":a?.top_card==="red",c=a||r?i`<b class="badge ${r?"asks":a?.top_card??""}">${a?v(T(a)):"Kind?"}</b>`:i`<b>${t.size} cards</b>`,M=i`
    ${$(t.rank==="wild"?"wild":p[0],l&&!u(p[0]))}
    <span class="about">
      ${c}
      ${(a||r)&&t.size!==n.melds.book_size?i`<span>${t.size} cards</span>`:d}
      ${t.rank==="straight"?i`<span>${p[0]} to ${p.at(-1)}</span>`:d}
      ${Q(p.filter(b=>u(b)||b==="red3"&&!l))}
    </span>
    ${e?i`<b class="flag">!</b>`:d}
  `;return _(o,s,[w(n,t),e].filter(Boolean).join(". "),M)}function Q(o){let t=e=>i`<i class=${e==="red3"?"red":"wild"}>${j[e]?.[0]??e}</i>`,s=e=>i`<span>${t(e)}×${o.filter(n=>n===e).length}</span>`;return i`<span class="pips">${o.length>E?[...new Set(o)].map(s):o.map(t)}</span>`}function X(o,t,s){let{profile:e,list:n}=o,a=n.lot==="melded"&&k(e,t),r=a?null:I(t,z(e)[n.lot]),p=r===null?a?"laid":"caught":x((n.lot==="melded"?r:-r)*s),l=i`
    ${f(t)?d:$(t)}
    <span class="about">
      ${f(t)?v(q(t)):d}<b>${g(s,"card")}</b><span>${p}</span>
    </span>
  `;return _(o,t,O(t,s),l)}function Y(o){let t=K(o.profile,o.list);return t.length?i`
    <div class="changes">
      ${t.map(s=>B(o,s))}
      <button class="remove" type="button" @click=${o.remove}>Remove</button>
    </div>
  `:d}function Z(o){let t=P(o.profile,o.list);return["ranks","more","cards"].map(s=>s===t.id?B(o,t):d)}var B=(o,{id:t,title:s,keys:e})=>i`
  <div class="key-group for-${t}" role="group" aria-label=${s}>
    <p aria-hidden="true">${s}</p>
    <div class="keys">${e.map(n=>tt(o,n))}</div>
  </div>
`,tt=({show:o},{label:t,name:s,card:e,isChosen:n,next:a})=>i`
  <button
    type="button"
    aria-label=${s??t}
    aria-pressed=${n??d}
    ?disabled=${!a}
    @click=${()=>a&&o(a)}
  >
    ${e?$(e):t}
  </button>
`;export{ct as counterView};
