import{capital as h,joined as v,signed as p}from"../engine/words.js";import{html as s}from"../shared/html.js";import{deal as y,icon as c,onward as m,postButton as l,sideCard as w,slotUrl as $}from"./board_parts.js";import{totalsChart as b}from"./chart.js";import{roundsGrid as _}from"./grid.js";function V(t,e){let{game:n,cards:i,round:o}=t,a=t.result&&!n.deleted;return s`${g(t.heading,e)}
    ${a?x(t,e):t.dealing?y(t):""}
    <div class="board">
      <div class="stack">
        ${e.messages?.map(k)}
        ${C(t,e)}
        ${P(t,e)}
        ${t.warnings.map(r=>s`<p class="notice">${r}</p>`)}
        <div class="sides ${i.length>3?"many":""}">${i.map(r=>w(t,e,r))}</div>
        ${S(t,e)}
        ${o?T(t,e):t.is_open||n.deleted?"":W(t,e)}
        ${e.notices}
      </div>
      <div class="stack">${_(t,e)} ${b(t)} ${q(t,e)}</div>
    </div>
    ${e.footer}`}var A=({links:t})=>s`<div class="bar"><h1 id="board-heading" tabindex="-1">No such game</h1></div>
    <div class="padded stack">
      <p class="card">This phone doesn't have that game. It may have been deleted or moved, or begun on another phone.</p>
      ${t.home?s`<a class="button primary wide" href=${t.home}>Home</a>`:""}
    </div>`,g=(t,{links:e})=>s`<div class="bar">
    ${e.home?s`<a class="back" href=${e.home} aria-label="Home">${c("back")}</a>`:""}
    <h1 id="board-heading" tabindex="-1">${t}</h1>
    <nav class="actions" aria-label="This game">
      ${e.invite?s`<a href=${e.invite}>${c("invite")}Invite</a>`:""}
      ${e.print?s`<a href=${e.print}>${c("print")}Print</a>`:""}
      <a id="open-options" href=${e.options}>${c("dots")}Options</a>
    </nav>
  </div>`,k=({level:t,text:e})=>s`<p class="notice ${t}" role=${t==="error"?"alert":"status"}>${e}</p>`,x=({result:t,won_by:e,occasion:n},{links:i})=>s`<section class="hero winner">
    <p class="confetti" aria-hidden="true"><i>♠</i><i>♦</i><i>♥</i>${c("trophy")}<i>♣</i><i>♦</i><i>♥</i></p>
    <h2>${t}</h2>
    <p class="margin">${e}</p>
    ${i.records?s`<div class="fallen" data-load=${i.records}></div>`:""}
    <p class="quiet occasion">${n}</p>
  </section>`;function C({game:t},e){if(t.deleted)return u("This game was deleted, and counts for nothing.",l(e,"bring_back","Bring it back",{look:"primary wide"}));if(t.declared!=="abandoned")return"";let n={action:`${e.links.resume}?only_if_abandoned`,look:"plain wide"};return u("This game was abandoned, so nobody won.",e.links.resume&&l(e,"resume","Carry on playing it",n))}var u=(t,e)=>s`<div class="notice stack tight"><p>${t}</p> ${e||""}</div>`,P=({rounds:t},e)=>t.map(({number:n,claimants:i})=>{if(!i.length)return"";let o=i.map(a=>l(e,"went_out",a.name,{action:`${$(e,n,a)}went-out/`,look:""}));return s`<div class="notice error stack tight" role="alert">
      <p><b>Only one side can go out.</b> Which one did in round ${n}?</p>
      ${e.may_score?s`<div class="row">${o}</div>`:""}
    </div>`}),S=({late_rounds:t},e)=>t.map(({number:n,so_far:i,side:o})=>u(`Round ${n} is left out until every side has counted it. So far: ${i}.`,e.may_score&&o&&s`<a class="button wide" href=${$(e,n,o)}>Add the score for ${o.name}</a>`));function T(t,e){if(e.online?.is_being_dealt)return m(e);let n=t.round_to_score,i=t.waiting(n);if(!e.may_score||!i.length)return"";let{turn:o={round:n,waiting:i,side:i[0]}}=e,a=o?.side&&$(e,o.round,o.side),r=o?.waiting.map(({name:d})=>d).join("; ");return s`${a?s`<a id="score-round" class="button primary wide" href=${a}>Score round ${o.round}</a>`:""}
    ${r&&!a?s`<p id="waiting-for" class="card">Waiting for ${r}.</p>`:""}
    <div class="buttons-row early" ?hidden=${!t.dealing}>
      ${a?s`<a id="books-first" class="button" href="${a}?books">Call books first</a>`:""}
      ${t.deal_bonuses.map(d=>R(t,e,d))}
    </div>`}function R({cards:t,round:e},n,{key:i,name:o,points:a}){let r=t.map(({side:d,in_play:f})=>f?s`<button class="filled colour-${d.position}" name="side_id" value=${d.id}>${d.name}</button> `:"");return s`<details id="deal-${i}" class="sheet">
    <summary class="button">${h(o)}</summary>
    <form class="stack" data-at-deal=${o} method="post" action="${n.url}rounds/${e}/deal/">
      <input type="hidden" name="csrfmiddlewaretoken" value=${n.csrf??""}>
      <input type="hidden" name="bonus_key" value=${i}>
      <input type="hidden" name="board_version" value=${n.version??""}>
      <h2>${h(o)}: who gets ${p(a)} this round?</h2>
      <div class="choices">${r}</div>
      <a class="button wide" href=${n.url} data-close>Cancel</a>
    </form>
  </details>`}function W(t,e){let{links:n}=e,i=t.rounds.length>0&&!t.game.totals_only,o={action:`${n.another_round}?only_if_tied`};return s`${t.result?j(t,e):""}
    <div class="buttons-row">
      ${n.play_again?l(e,"play_again","Play again"):m(e)}
      ${i?s`<a id="every-round" class="button" href="#rounds">Every round</a>`:""}
    </div>
    ${n.another_round&&t.tied&&!t.game.totals_only?l(e,"another_round","Play another round to settle it",o):""}
    ${t.result&&n.certificate?s`<a class="button wide" href=${n.certificate}>${c("trophy")}Print a certificate</a>`:""}`}var j=(t,{url:e})=>s`<details id="send" class="sheet">
    <summary class="button primary wide">${c("share")}Send to the family</summary>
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
  </details>`;function q({game:t,occasion:e,profile:n,round:i},{links:o,online:a}){let r=a&&`Played online${a.with_computer?", with the computer":""}`,d=[e||"No date",t.rules?n.name:"Rules not known",r];return s`<p class="quiet footnote">${v(d," · ")}</p>
    ${t.note?s`<p class="card game-note">${t.note}</p>`:""}
    ${o.details&&!i?s`<a class="button wide" href=${o.details}>Change the date, place or note</a>`:""}`}export{V as boardView,A as missingView};
