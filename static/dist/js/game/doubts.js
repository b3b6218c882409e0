import{doubts as v}from"../engine/impossible.js";import{replacingBonuses as g}from"../engine/scoring.js";import{readTally as y}from"../engine/tally_form.js";import{html as l,render as k}from"../shared/html.js";import{form as E,showTrouble as d}from"./fields.js";import{activeBox as T,focusAtEnd as _}from"./keypad.js";import{currentBoard as f}from"./source.js";var c=E,w="The cards are not counted.";function m({round:o,side:n},t){let e=f()?.game;if(!t||!e?.rules||e.totals_only)return[];let r=e.seats.filter(i=>i.side===n.id).length;return v(e.profile,t,o,r,e.seats.length)}function D(o,n){let t=f(),{tally:e,numbers:r}=t?y(t.profile,n):{};if(!t||!e||!r)return!1;let i=m(o,t.entered(o.round,o.side)),b=["melded","leftover","count","total"].some(u=>u in r),p=e.went_out&&!t.profile.cards.table_scores,s=!(b||p||e.partial||g(t.profile,e).length),h=m(o,s?{...e,partial:!0}:e),a=[...s?[w]:[],...h.filter(u=>!i.includes(u))];return a.length&&d({html:x(a,s)}),a.length>0}function x(o,n){let t=document.createElement("div");return k(l`<button hidden>Save</button>
      <div id="doubts" class="question stack tight" role="alert">
        <p class="notice error"><b>Not saved yet. Is this right?</b> ${o.join(" ")}</p>
        <div class="choices">
          <button id="change-it" class="primary" type="button">Change it</button>
          ${n?l`<button name="partial" value="on">Count cards later</button>`:""}
          <button name="insist" value="on">Save it anyway</button>
        </div>
      </div>`,t),t.innerHTML}c.addEventListener("input",()=>c.querySelector("#doubts")&&d({}));c.addEventListener("click",({target:o})=>{if(!(o instanceof Element)||o.id!=="change-it")return;d({});let n=T();n&&_(n)});export{D as askAboutDoubts,m as doubtsAbout};
