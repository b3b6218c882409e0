import{bonusWorth as f,leftoverLabel as b,many as h}from"../engine/profile.js";import{capital as m,formatNumber as u}from"../engine/words.js";import{copyAt as y,gameKey as g}from"../store/records.js";import{fragmentOf as $,html as p}from"../shared/html.js";var w=300;function v(e){let a=[e,..."steps"in e?e.steps:[]].map(({points:t})=>t),s="steps"in e&&e.negative_unless;return e.common||a.some(t=>(s?-Math.abs(t):t)<=-w)}function _(e){let a=u(e.points);if(!("steps"in e))return`${a} each`;if(e.replaces_score)return`${a} in all`;let s=e.steps.map(({count:t})=>t).filter(t=>t>1);return s.length<2||s.some((t,o)=>t!==o+2)?`${a} each`:`${u(f(e,1))} to ${u(f(e,s.length+1))}`}var d=(e,a)=>e.map(s=>{let[t,o,n]=[`${a}.${s.key}`,m(h(s)),"at_deal"in s&&s.at_deal],r=[0,1,2,3,4,5].map(c=>p`<label class="choice"><input type="radio" name=${t} value=${c} ?checked=${!c}><span>${c}</span></label>`),l="top_card"in s?s.top_card:"";return p`<fieldset class="entry-row ${l} ${n?"":"for-itemised"}" ?data-cut=${n}>
      <legend class="label"><span>${o}</span> <span class="quiet">${_(s)}</span></legend>
      <div class="counts">
        ${r}
        <input name="${t}.more" inputmode="numeric" data-number placeholder="6+" aria-label="${o}, 6 or more">
      </div>
      ${n?p`<p class="for-typed">${o} are added to what you type.</p>`:""}
    </fieldset>`}),C=e=>p`<div class="entry-row special-hands for-itemised" role="group" aria-label="Special hands">
  ${e.map(({key:a,name:s,points:t})=>p`<label class="choice">
      <input type="checkbox" name="bonuses.${a}" value="1" data-label=${m(s)} ?data-goes-out=${t>0}>
      <span>${m(s)}</span>
    </label>`)}
</div>`;function A(e){let[a,s]=document.querySelectorAll("#entry-rows [data-counts]"),t=e.bonuses.filter(({replaces_score:r,at_deal:l})=>r&&!l),o=e.bonuses.filter(r=>!t.includes(r)),n=r=>{let l=c=>v(c)===r;return[d(e.books.filter(l),"books"),d(o.filter(l),"bonuses")]};a.replaceChildren($([t.length?C(t):"",n(!0)])),s.replaceChildren($(n(!1))),document.querySelector("label[for=leftover]")?.replaceChildren(b(e))}var i=y(g("",location.hash.slice(1).split("/")[0]))?.game,q=document.querySelector("#entry [name=rules]")?.getAttribute("value");i&&i.rules!==q&&A(i.profile);
