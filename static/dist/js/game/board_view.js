import{capital as h,joined as f,signed as p}from"../engine/words.js";import{html as n}from"../shared/html.js";import{deal as y,icon as c,onward as m,postButton as l,sideCard as w,slotUrl as $}from"./board_parts.js";import{totalsChart as b}from"./chart.js";import{roundsGrid as _}from"./grid.js";function V(e,t){let{game:s,cards:i,round:o}=e,a=e.result&&!s.deleted;return n`${g(e.heading,t)}
    ${a?x(e,t):e.dealing?y(e):""}
    <div class="board">
      <div class="stack">
        ${t.messages?.map(k)}
        ${C(e,t)}
        ${S(e,t)}
        ${e.warnings.map(r=>n`<p class="notice">${r}</p>`)}
        <div class="sides ${i.length>3?"many":""}">${i.map(r=>w(e,t,r))}</div>
        ${T(e,t)}
        ${o?P(e,t):e.is_open||s.deleted?"":W(e,t)}
        ${t.notices}
      </div>
      <div class="stack">${_(e,t)} ${b(e)} ${q(e,t)}</div>
    </div>
    ${t.footer}`}var A=({links:e})=>n`<div class="bar"><h1 id="board-heading" tabindex="-1">No such game</h1></div>
    <div class="padded stack">
      <p class="card">This phone doesn't have that game. It may have been deleted or moved, or begun on another phone.</p>
      ${e.home?n`<a class="button primary wide" href=${e.home}>Home</a>`:""}
    </div>`,g=(e,{links:t})=>n`<div class="bar">
    ${t.home?n`<a class="back" href=${t.home} aria-label="Home">${c("back")}</a>`:""}
    <h1 id="board-heading" tabindex="-1">${e}</h1>
    <nav class="actions" aria-label="This game">
      ${t.invite?n`<a href=${t.invite}>${c("invite")}Invite</a>`:""}
      ${t.print?n`<a href=${t.print}>${c("print")}Print</a>`:""}
      <a id="open-options" href=${t.options}>${c("dots")}Options</a>
    </nav>
  </div>`,k=({level:e,text:t})=>n`<p class="notice ${e}" role=${e==="error"?"alert":"status"}>${t}</p>`,x=({result:e,won_by:t,occasion:s},{links:i})=>n`<section class="hero winner">
    <p class="confetti" aria-hidden="true"><i>♠</i><i>♦</i><i>♥</i>${c("trophy")}<i>♣</i><i>♦</i><i>♥</i></p>
    <h2>${e}</h2>
    <p class="margin">${t}</p>
    ${i.records?n`<div class="fallen" data-load=${i.records}></div>`:""}
    <p class="quiet occasion">${s}</p>
  </section>`;function C({game:e},t){if(e.deleted)return u("This game was deleted, and counts for nothing.",l(t,"bring_back","Bring it back",{look:"primary wide"}));if(e.declared!=="abandoned")return"";let s={action:`${t.links.resume}?only_if_abandoned`,look:"plain wide"};return u("This game was abandoned, so nobody won.",t.links.resume&&l(t,"resume","Carry on playing it",s))}var u=(e,t)=>n`<div class="notice stack tight"><p>${e}</p> ${t||""}</div>`,S=({rounds:e},t)=>e.map(({number:s,claimants:i})=>{if(!i.length)return"";let o=i.map(a=>l(t,"went_out",a.name,{action:`${$(t,s,a)}went-out/`,look:""}));return n`<div class="notice error stack tight" role="alert">
      <p><b>Only one side can go out.</b> Which one did in round ${s}?</p>
      ${t.may_score?n`<div class="row">${o}</div>`:""}
    </div>`}),T=({late_rounds:e},t)=>e.map(({number:s,so_far:i,side:o})=>u(`Round ${s} is left out until every side has counted it. So far: ${i}.`,t.may_score&&o&&n`<a class="button wide" href=${$(t,s,o)}>Add the score for ${o.name}</a>`));function P(e,t){if(t.online?.is_being_dealt)return m(t);let s=e.round_to_score,i=e.waiting(s);if(!t.may_score||!i.length)return"";let{turn:o={round:s,waiting:i,side:i[0]}}=t,a=o?.side&&$(t,o.round,o.side),r=o?.waiting.map(({name:d})=>d).join("; ");return n`${a?n`<a id="score-round" class="button primary wide" href=${a}>Score round ${o.round}</a>`:""}
    ${r&&!a?n`<p id="waiting-for" class="card">Waiting for ${r}.</p>`:""}
    <div class="buttons-row early" ?hidden=${!e.dealing}>
      ${a?n`<a id="books-first" class="button" href="${a}?books">Call books first</a>`:""}
      ${e.deal_bonuses.map(d=>R(e,t,d))}
    </div>`}function R({cards:e,round:t},s,{key:i,name:o,points:a}){let r=e.map(({side:d,in_play:v})=>v?n`<button class="filled colour-${d.position}" name="side_id" value=${d.id}>${d.name}</button> `:"");return n`<details id="deal-${i}" class="sheet">
    <summary class="button">${h(o)}</summary>
    <form class="stack" data-at-deal=${o} method="post" action="${s.url}rounds/${t}/deal/">
      <input type="hidden" name="csrfmiddlewaretoken" value=${s.csrf??""}>
      <input type="hidden" name="bonus_key" value=${i}>
      <input type="hidden" name="board_version" value=${s.version??""}>
      <h2>${h(o)}: who gets ${p(a)} this round?</h2>
      <div class="choices">${r}</div>
      <a class="button wide" href=${s.url} data-close>Cancel</a>
    </form>
  </details>`}function W(e,t){let{links:s}=t,i=e.rounds.length>0&&!e.game.totals_only,o={action:`${s.another_round}?only_if_tied`};return n`${e.result?j(e,t):""}
    <div class="buttons-row">
      ${s.play_again?l(t,"play_again","Play again"):m(t)}
      ${i?n`<a id="every-round" class="button" href="#rounds">Every round</a>`:""}
    </div>
    ${s.another_round&&e.tied&&!e.game.totals_only?l(t,"another_round","Play another round to settle it",o):""}`}var j=(e,{url:t})=>n`<details id="send" class="sheet">
    <summary class="button primary wide">${c("share")}Send to the family</summary>
    <div class="stack">
      <div class="picture" hidden></div>
      <label class="unseen" for="result-text">The result, to copy</label>
      <textarea id="result-text" rows="5" readonly .value=${e.message}></textarea>
      <div class="buttons-row">
        <a id="save-picture" class="button primary" hidden>Save picture</a>
        <button type="button" data-copy="result-text">Copy text</button>
        <a class="button" href=${t} data-close>Close</a>
      </div>
    </div>
  </details>`;function q({game:e,occasion:t,profile:s,round:i},{links:o,online:a}){let r=a&&`Played online${a.with_computer?", with the computer":""}`,d=[t||"No date",e.rules?s.name:"Rules not known",r];return n`<p class="quiet footnote">${f(d," · ")}</p>
    ${e.note?n`<p class="card game-note">${e.note}</p>`:""}
    ${o.details&&!i?n`<a class="button wide" href=${o.details}>Change the date, place or note</a>`:""}`}export{V as boardView,A as missingView};
