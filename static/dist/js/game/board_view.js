import{capital as h,joined as f,signed as v}from"../engine/words.js";import{html as s}from"../shared/html.js";import{deal as p,icon as d,onward as m,postButton as l,sideCard as y,slotUrl as $}from"./board_parts.js";import{totalsChart as w}from"./chart.js";import{roundsGrid as b}from"./grid.js";function O(t,e){let{game:n,cards:o,round:i}=t,a=t.result&&!n.deleted;return s`${_(t.heading,e)}
    ${a?k(t,e):t.dealing?p(t):""}
    <div class="board">
      <div class="stack">
        ${e.messages?.map(g)}
        ${x(t,e)}
        ${C(t,e)}
        ${t.warnings.map(r=>s`<p class="notice">${r}</p>`)}
        <div class="sides ${o.length>3?"many":""}">${o.map(r=>y(t,e,r))}</div>
        ${P(t,e)}
        ${i?S(t,e):t.is_open||n.deleted?"":R(t,e)}
        ${e.notices}
      </div>
      <div class="stack">${b(t,e)} ${w(t)} ${j(t,e)}</div>
    </div>
    ${e.footer}`}var V=({links:t})=>s`<div class="bar"><h1 id="board-heading" tabindex="-1">No such game</h1></div>
    <div class="padded stack">
      <p class="card">This phone doesn't have that game. It may have been deleted or moved, or begun on another phone.</p>
      ${t.home?s`<a class="button primary wide" href=${t.home}>Home</a>`:""}
    </div>`,_=(t,{links:e})=>s`<div class="bar">
    ${e.home?s`<a class="back" href=${e.home} aria-label="Home">${d("back")}</a>`:""}
    <h1 id="board-heading" tabindex="-1">${t}</h1>
    <nav class="actions" aria-label="This game">
      ${e.invite?s`<a href=${e.invite}>${d("invite")}Invite</a>`:""}
      ${e.print?s`<a href=${e.print}>${d("print")}Print</a>`:""}
      <a id="open-options" href=${e.options}>${d("dots")}Options</a>
    </nav>
  </div>`,g=({level:t,text:e})=>s`<p class="notice ${t}" role=${t==="error"?"alert":"status"}>${e}</p>`,k=({result:t,won_by:e,occasion:n},{links:o})=>s`<section class="hero winner">
    <p class="confetti" aria-hidden="true"><i>♠</i><i>♦</i><i>♥</i>${d("trophy")}<i>♣</i><i>♦</i><i>♥</i></p>
    <h2>${t}</h2>
    <p class="margin">${e}</p>
    ${o.records?s`<div class="fallen" data-load=${o.records}></div>`:""}
    <p class="quiet occasion">${n}</p>
  </section>`;function x({game:t},e){if(t.deleted)return u("This game was deleted, and counts for nothing.",l(e,"bring_back","Bring it back",{look:"primary wide"}));if(t.declared!=="abandoned")return"";let n={action:`${e.links.resume}?only_if_abandoned`,look:"plain wide"};return u("This game was abandoned, so nobody won.",e.links.resume&&l(e,"resume","Carry on playing it",n))}var u=(t,e)=>s`<div class="notice stack tight"><p>${t}</p> ${e||""}</div>`,C=({rounds:t},e)=>t.map(({number:n,claimants:o})=>{if(!o.length)return"";let i=o.map(a=>l(e,"went_out",a.name,{action:`${$(e,n,a)}went-out/`,look:""}));return s`<div class="notice error stack tight" role="alert">
      <p><b>Only one side can go out.</b> Which one did in round ${n}?</p>
      ${e.may_score?s`<div class="row">${i}</div>`:""}
    </div>`}),P=({late_rounds:t},e)=>t.map(({number:n,so_far:o,side:i})=>u(`Round ${n} is left out until every side has counted it. So far: ${o}.`,e.may_score&&i&&s`<a class="button wide" href=${$(e,n,i)}>Add the score for ${i.name}</a>`));function S(t,e){if(e.online?.is_being_dealt)return m(e);let n=t.round_to_score,o=t.waiting(n);if(!e.may_score||!o.length)return"";let{turn:i={round:n,waiting:o,side:o[0]}}=e,a=i?.side&&$(e,i.round,i.side),r=i?.waiting.map(({name:c})=>c).join("; ");return s`${a?s`<a id="score-round" class="button primary wide" href=${a}>Score round ${i.round}</a>`:""}
    ${r&&!a?s`<p id="waiting-for" class="card">Waiting for ${r}.</p>`:""}
    <div class="buttons-row early" ?hidden=${!t.dealing}>
      ${a?s`<a id="books-first" class="button" href="${a}?books">Call books first</a>`:""}
      ${t.deal_bonuses.map(c=>T(t,e,c))}
    </div>`}function T({cards:t},e,{key:n,name:o,points:i}){let a=t.map(({side:r,in_play:c})=>c?s`<button class="filled colour-${r.position}" value=${r.id}>${r.name}</button> `:"");return s`<details id="deal-${n}" class="sheet">
    <summary class="button">${h(o)}</summary>
    <form class="stack" data-bonus=${n}>
      <h2>${h(o)}: who gets ${v(i)} this round?</h2>
      <div class="choices">${a}</div>
      <a class="button wide" href=${e.url} data-close>Cancel</a>
    </form>
  </details>`}function R(t,e){let{links:n}=e,o=t.rounds.length>0&&!t.game.totals_only,i={action:`${n.another_round}?only_if_tied`};return s`${t.result?W(t,e):""}
    <div class="buttons-row">
      ${n.play_again?l(e,"play_again","Play again"):m(e)}
      ${o?s`<a id="every-round" class="button" href="#rounds">Every round</a>`:""}
    </div>
    ${n.another_round&&t.tied&&!t.game.totals_only?l(e,"another_round","Play another round to settle it",i):""}
    ${t.result&&n.certificate?s`<a class="button wide" href=${n.certificate}>${d("trophy")}Print a certificate</a>`:""}`}var W=(t,{url:e})=>s`<details id="send" class="sheet">
    <summary class="button primary wide">${d("share")}Send to the family</summary>
    <div class="stack">
      <div class="picture" hidden></div>
      <label class="unseen" for="result-text">The result, to copy</label>
      <textarea id="result-text" rows="5" readonly .value=${t.message}></textarea>
      <div class="buttons-row">
        <a id="save-picture" class="button primary" hidden>Save picture</a>
        <button type="button" data-copy="result-text">Copy text</button>
        <a class="button" href=${e} data-close>Close</a>
      </div>
    </div>
  </details>`;function j({game:t,occasion:e,profile:n,round:o},{links:i,online:a}){let r=a&&`Played online${a.with_computer?", with the computer":""}`,c=[e||"No date",t.rules?n.name:"Rules not known",r];return s`<p class="quiet footnote">${f(c," · ")}</p>
    ${t.note?s`<p class="card game-note">${t.note}</p>`:""}
    ${i.details&&!o?s`<a class="button wide" href=${i.details}>Change the date, place or note</a>`:""}`}export{O as boardView,V as missingView};
