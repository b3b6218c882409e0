import{dropLostPages as o}from"./kept_pages.js";o();
