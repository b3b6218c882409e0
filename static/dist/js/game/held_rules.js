import{leftoverLabel as m,many as p}from"../engine/profile.js";import{capital as d,formatNumber as b}from"../engine/words.js";import{readGame as $}from"../store/records.js";import{fragmentOf as f,html as c}from"../shared/html.js";var u=(a,t)=>a.map(e=>{let[s,o,l]=[`${t}.${e.key}`,d(p(e)),"at_deal"in e&&e.at_deal],r=[0,1,2,3,4,5].map(n=>c`<label class="choice"><input type="radio" name=${s} value=${n} ?checked=${!n}><span>${n}</span></label>`);return c`<fieldset class="entry-row ${l?"":"for-itemised"}" ?data-cut=${l}>
      <legend class="label"><span>${o}</span> <span class="quiet">${b(e.points)} each</span></legend>
      <div class="counts">
        ${r}
        <input name="${s}.more" inputmode="numeric" data-number placeholder="6+" aria-label="${o}, 6 or more">
      </div>
      ${l?c`<p class="for-typed">${o} are added to what you type.</p>`:""}
    </fieldset>`}),h=a=>c`<div class="entry-row special-hands for-itemised" role="group" aria-label="Special hands">
  ${a.map(({key:t,name:e,points:s})=>c`<label class="choice">
      <input type="checkbox" name="bonuses.${t}" value="1" data-label=${d(e)} ?data-goes-out=${s>0}>
      <span>${d(e)}</span>
    </label>`)}
</div>`;function y(a){let[t,e]=document.querySelectorAll("#entry-rows [data-counts]"),s=a.bonuses.filter(({replaces_score:r,at_deal:n})=>r&&!n),o=a.bonuses.filter(r=>!s.includes(r)),l=[u(a.books,"books"),u(o,"bonuses")];t.replaceChildren(f([s.length?h(s):"",l])),e.replaceChildren(),document.querySelector("label[for=leftover]")?.replaceChildren(m(a))}var i=$(location.hash.slice(1).split("/")[0]),v=document.querySelector("#entry [name=rules]")?.getAttribute("value");i&&i.rules!==v&&y(i.profile);
