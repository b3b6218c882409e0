import{bonusWorth as f,leftoverLabel as b,many as h}from"../engine/profile.js";import{capital as m,formatNumber as p}from"../engine/words.js";import{readGame as y}from"../store/records.js";import{fragmentOf as d,html as u}from"../shared/html.js";var g=300;function w(e){let a=[e,..."steps"in e?e.steps:[]].map(({points:t})=>t),s="steps"in e&&e.negative_unless;return e.common||a.some(t=>(s?-Math.abs(t):t)<=-g)}function v(e){let a=p(e.points);if(!("steps"in e))return`${a} each`;if(e.replaces_score)return`${a} in all`;let s=e.steps.map(({count:t})=>t).filter(t=>t>1);return s.length<2||s.some((t,o)=>t!==o+2)?`${a} each`:`${p(f(e,1))} to ${p(f(e,s.length+1))}`}var $=(e,a)=>e.map(s=>{let[t,o,n]=[`${a}.${s.key}`,m(h(s)),"at_deal"in s&&s.at_deal],r=[0,1,2,3,4,5].map(c=>u`<label class="choice"><input type="radio" name=${t} value=${c} ?checked=${!c}><span>${c}</span></label>`),l="top_card"in s?s.top_card:"";return u`<fieldset class="entry-row ${l} ${n?"":"for-itemised"}" ?data-cut=${n}>
      <legend class="label"><span>${o}</span> <span class="quiet">${v(s)}</span></legend>
      <div class="counts">
        ${r}
        <input name="${t}.more" inputmode="numeric" data-number placeholder="6+" aria-label="${o}, 6 or more">
      </div>
      ${n?u`<p class="for-typed">${o} are added to what you type.</p>`:""}
    </fieldset>`}),_=e=>u`<div class="entry-row special-hands for-itemised" role="group" aria-label="Special hands">
  ${e.map(({key:a,name:s,points:t})=>u`<label class="choice">
      <input type="checkbox" name="bonuses.${a}" value="1" data-label=${m(s)} ?data-goes-out=${t>0}>
      <span>${m(s)}</span>
    </label>`)}
</div>`;function C(e){let[a,s]=document.querySelectorAll("#entry-rows [data-counts]"),t=e.bonuses.filter(({replaces_score:r,at_deal:l})=>r&&!l),o=e.bonuses.filter(r=>!t.includes(r)),n=r=>{let l=c=>w(c)===r;return[$(e.books.filter(l),"books"),$(o.filter(l),"bonuses")]};a.replaceChildren(d([t.length?_(t):"",n(!0)])),s.replaceChildren(d(n(!1))),document.querySelector("label[for=leftover]")?.replaceChildren(b(e))}var i=y(location.hash.slice(1).split("/")[0]),q=document.querySelector("#entry [name=rules]")?.getAttribute("value");i&&i.rules!==q&&C(i.profile);
